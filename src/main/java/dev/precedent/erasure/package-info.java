/** Erases a customer, with all that was derived from their words. */
@NullMarked
package dev.precedent.erasure;

import org.jspecify.annotations.NullMarked;
