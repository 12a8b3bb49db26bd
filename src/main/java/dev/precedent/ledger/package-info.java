/** The SQL database that holds the truth; the index is rebuilt from it. */
@NullMarked
package dev.precedent.ledger;

import org.jspecify.annotations.NullMarked;
