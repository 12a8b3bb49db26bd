/** A stand-in for Jira on loopback, for the demo and the tests. It keeps Jira's traps on purpose. */
@NullMarked
package dev.precedent.simulator;

import org.jspecify.annotations.NullMarked;
