/** Measures recall on a desk's own history, and fits the ranker to it. */
@NullMarked
package dev.precedent.replay;

import org.jspecify.annotations.NullMarked;
