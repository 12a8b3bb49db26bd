/** Everything between a question and a language model: masking, validation, fallbacks, the budget, the log of prompts, and jobs that wait. */
@NullMarked
package dev.precedent.model;

import org.jspecify.annotations.NullMarked;
