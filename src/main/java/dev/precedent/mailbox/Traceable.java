package dev.precedent.mailbox;

import java.util.List;

/** A payload whose handling is logged, so that one ticket can be followed from step to step. */
public interface Traceable {
    /** The keys of the tickets that it is about. */
    List<String> trace();
}
