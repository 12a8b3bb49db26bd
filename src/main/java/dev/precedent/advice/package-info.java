/** Turns recalled tickets into advice, and advice into the one note on a new ticket. */
@NullMarked
package dev.precedent.advice;

import org.jspecify.annotations.NullMarked;
