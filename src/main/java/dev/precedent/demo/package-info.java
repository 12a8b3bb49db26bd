/** Plays both loops through the real routes, against the simulated Jira. */
@NullMarked
package dev.precedent.demo;

import org.jspecify.annotations.NullMarked;
