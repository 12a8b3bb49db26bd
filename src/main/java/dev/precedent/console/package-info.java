/** The web console. Its pages read from the ledger; its changes go through the API's own methods. */
@NullMarked
package dev.precedent.console;

import org.jspecify.annotations.NullMarked;
