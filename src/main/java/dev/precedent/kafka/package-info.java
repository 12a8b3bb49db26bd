/** Kafka's records, to and from the ledger's terms. */
@NullMarked
package dev.precedent.kafka;

import org.jspecify.annotations.NullMarked;
