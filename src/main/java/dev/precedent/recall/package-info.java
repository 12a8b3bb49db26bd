/** Finds the tickets that are most like a problem, and says how sure it is. */
@NullMarked
package dev.precedent.recall;

import org.jspecify.annotations.NullMarked;
