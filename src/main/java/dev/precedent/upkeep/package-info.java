/** Keeps a running hub observable and its ledger bounded. */
@NullMarked
package dev.precedent.upkeep;

import org.jspecify.annotations.NullMarked;
