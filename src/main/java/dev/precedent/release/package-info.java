/** Releases, and the join from what a release fixes to the tickets that complained of it. */
@NullMarked
package dev.precedent.release;

import org.jspecify.annotations.NullMarked;
