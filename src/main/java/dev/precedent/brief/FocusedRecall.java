package dev.precedent.brief;

import dev.precedent.customer.Customer;
import java.util.List;

/** One question about a customer, whose answer is some lines of the brief. */
public interface FocusedRecall {
    /** What the brief says is missing, if this does not answer in time. */
    String subject();

    /** Whether notes and recommendations need it too. */
    boolean isForAdvice();

    List<BriefLine> lines(Customer customer);
}
