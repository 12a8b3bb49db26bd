/** Has the language model read threads for what the rules missed, and keeps only what it can quote. */
@NullMarked
package dev.precedent.extraction;

import org.jspecify.annotations.NullMarked;
