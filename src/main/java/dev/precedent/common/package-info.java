/** Small values and helpers that every feature shares. */
@NullMarked
package dev.precedent.common;

import org.jspecify.annotations.NullMarked;
