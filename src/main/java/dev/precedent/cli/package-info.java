/** The command line. */
@NullMarked
package dev.precedent.cli;

import org.jspecify.annotations.NullMarked;
