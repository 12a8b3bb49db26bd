/** The hubs that share a ledger. */
@NullMarked
package dev.precedent.cluster;

import org.jspecify.annotations.NullMarked;
