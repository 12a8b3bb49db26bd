/** What an index and an embedding model must offer, and the work that keeps the index equal to the ledger. */
@NullMarked
package dev.precedent.search;

import org.jspecify.annotations.NullMarked;
