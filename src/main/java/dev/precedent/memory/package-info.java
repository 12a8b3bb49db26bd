/** Typed memories of a customer, each a standalone sentence with its source: turns, facts, policy decisions, promises and frustration. */
@NullMarked
package dev.precedent.memory;

import org.jspecify.annotations.NullMarked;
