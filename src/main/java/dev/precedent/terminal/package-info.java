/** Output for a person at a terminal. */
@NullMarked
package dev.precedent.terminal;

import org.jspecify.annotations.NullMarked;
