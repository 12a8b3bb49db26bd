/** Small linear models over hashed words. Their weights are in resources/fitted, and bin/fit makes them. */
@NullMarked
package dev.precedent.fitted;

import org.jspecify.annotations.NullMarked;
