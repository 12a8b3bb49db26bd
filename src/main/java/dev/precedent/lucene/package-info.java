/** The embedded index, and the analyzer that both indexes use. */
@NullMarked
package dev.precedent.lucene;

import org.jspecify.annotations.NullMarked;
