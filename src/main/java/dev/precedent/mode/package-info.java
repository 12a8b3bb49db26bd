/** Shadow or live, and since when. */
@NullMarked
package dev.precedent.mode;

import org.jspecify.annotations.NullMarked;
