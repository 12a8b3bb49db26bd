/** Fitted readers of a thread: which reply is its answer, and what was said to have worked or failed. */
@NullMarked
package dev.precedent.reading;

import org.jspecify.annotations.NullMarked;
