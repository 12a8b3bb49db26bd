/** Any chat model behind an OpenAI-compatible API. */
@NullMarked
package dev.precedent.llm;

import org.jspecify.annotations.NullMarked;
