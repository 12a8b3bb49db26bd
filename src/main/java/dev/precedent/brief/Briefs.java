package dev.precedent.brief;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.customer.Customer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Runs the focused recalls side by side, and makes do with those that answer in time. */
@Component
public final class Briefs implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Briefs.class);

    private final List<FocusedRecall> all;
    private final BriefSettings settings;
    private final ExecutorService threads = Executors.newFixedThreadPool(24, work -> {
        Thread thread = new Thread(work, "brief");
        thread.setDaemon(true);
        return thread;
    });

    public Briefs(List<FocusedRecall> recalls, BriefSettings settings) {
        this.all = recalls;
        this.settings = settings;
    }

    public Brief of(Customer customer) {
        return of(customer, all);
    }

    public Brief forAdvice(Customer customer) {
        return of(customer, all.stream().filter(FocusedRecall::isForAdvice).toList());
    }

    private Brief of(Customer customer, List<FocusedRecall> recalls) {
        long deadline = System.nanoTime() + settings.timeout().toNanos();
        List<Future<List<BriefLine>>> answers = recalls.stream()
                .map(recall -> threads.submit(() -> recall.lines(customer)))
                .toList();
        List<BriefLine> lines = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        for (int i = 0; i < recalls.size(); i++) {
            try {
                lines.addAll(answers.get(i).get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS));
            } catch (ExecutionException e) {
                log.warn(
                        "The recall of {} for a brief failed with {}",
                        recalls.get(i).subject(),
                        requireNonNullElse(e.getCause(), e).getClass().getName());
                missing.add(recalls.get(i).subject());
            } catch (TimeoutException e) {
                // Not interrupted, which could break a connection that the ledger shares.
                answers.get(i).cancel(false);
                missing.add(recalls.get(i).subject());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                missing.add(recalls.get(i).subject());
            }
        }
        return new Brief(List.copyOf(lines), List.copyOf(missing));
    }

    @Override
    public void close() {
        threads.shutdown();
    }
}
