/** Speech to text and back, through OpenAI-compatible endpoints. */
@NullMarked
package dev.precedent.voice;

import org.jspecify.annotations.NullMarked;
