/** Plain text from markup, sentences from plain text, and the lines that Precedent writes. */
@NullMarked
package dev.precedent.text;

import org.jspecify.annotations.NullMarked;
