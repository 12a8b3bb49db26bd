package dev.precedent.onnx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.precedent.common.Causes;
import dev.precedent.common.Dependency;
import dev.precedent.common.Problems;
import dev.precedent.search.Embedder;
import dev.precedent.search.Likeness;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A sentence-transformer with mean pooling. Without its files the hub goes on by keywords, and says so. */
@Component
public final class OnnxEmbedder implements Embedder {
    private static final String TOPIC = Dependency.EMBEDDING.topic();
    private static final int TOKENS = 128;
    private static final Duration TRY_AGAIN = Duration.ofMinutes(5);

    static {
        // DJL otherwise reports usage, probes a cloud metadata address and may download native code.
        System.setProperty("ai.djl.offline", "true");
        System.setProperty("OPT_OUT_TRACKING", "true");
        System.setProperty("RUST_FLAVOR", "cpu");
    }

    // Never closed: freeing native memory under a thread that is still embedding would crash the process.
    private record Loaded(OrtSession session, HuggingFaceTokenizer tokenizer) {}

    private final EmbeddingSettings settings;
    private final ModelFiles files;
    private final Problems problems;
    private final Clock clock;
    private final ReentrantLock loading = new ReentrantLock();
    private volatile @Nullable Loaded loaded;
    private volatile @Nullable Instant failed;

    public OnnxEmbedder(EmbeddingSettings settings, Problems problems, Clock clock) {
        this.settings = settings;
        this.files = new ModelFiles(settings);
        this.problems = problems;
        this.clock = clock;
    }

    @Override
    public String model() {
        return files.name();
    }

    @Override
    public boolean isMissing() {
        return !settings.enabled() || (loaded == null && failed != null);
    }

    @Override
    public boolean load() {
        if (!settings.enabled()) {
            problems.raise(TOPIC, "The embedding model is switched off, so recall uses keywords only.");
        } else if (loaded == null) {
            // Callers wait for the first try, but not for later ones.
            if (failed == null) {
                loading.lock();
            } else if (!loading.tryLock()) {
                return false;
            }
            try {
                Instant last = failed;
                if (loaded == null && (last == null || clock.instant().isAfter(last.plus(TRY_AGAIN)))) {
                    open();
                }
            } finally {
                loading.unlock();
            }
        }
        return loaded != null;
    }

    private void open() {
        // One thread for each text: several texts at once use the cores better than several threads on one.
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            OrtEnvironment.getEnvironment().setTelemetry(false);
            options.setIntraOpNumThreads(1);
            OrtSession session =
                    OrtEnvironment.getEnvironment().createSession(files.model().toString(), options);
            loaded = new Loaded(
                    session,
                    HuggingFaceTokenizer.builder()
                            .optTokenizerPath(files.tokenizer())
                            .optPadding(false)
                            .optTruncation(true)
                            .optMaxLength(TOKENS)
                            .build());
            problems.clear(TOPIC);
        } catch (IOException | OrtException | RuntimeException | LinkageError e) {
            failed = clock.instant();
            problems.raise(
                    TOPIC,
                    "The embedding model could not be loaded, so recall uses keywords only (" + Causes.describe(e)
                            + "). Without internet access, set PRECEDENT_EMBEDDING_FOLDER.");
        }
    }

    @Override
    public float[] embed(String text) {
        Loaded model = requireNonNull(loaded, "the model is not loaded");
        // The native tokenizer cannot take half a surrogate pair or a NUL.
        long[] ids = model.tokenizer()
                .encode(new String(text.getBytes(UTF_8), UTF_8).replace('\0', ' '))
                .getIds();
        long[] ones = new long[ids.length];
        Arrays.fill(ones, 1);
        OrtEnvironment environment = OrtEnvironment.getEnvironment();
        try (OnnxTensor tokens = OnnxTensor.createTensor(environment, new long[][] {ids});
                OnnxTensor mask = OnnxTensor.createTensor(environment, new long[][] {ones});
                OnnxTensor types = OnnxTensor.createTensor(environment, new long[1][ids.length])) {
            Map<String, OnnxTensor> inputs =
                    new HashMap<>(Map.of("input_ids", tokens, "attention_mask", mask, "token_type_ids", types));
            inputs.keySet().retainAll(model.session().getInputNames());
            try (OrtSession.Result result = model.session().run(inputs)) {
                return Likeness.middle(List.of(((float[][][]) result.get(0).getValue())[0]));
            }
        } catch (OrtException e) {
            throw new IllegalStateException("the embedding model failed", e);
        }
    }
}
