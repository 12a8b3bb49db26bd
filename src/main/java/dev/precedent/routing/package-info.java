/** The glue between Camel and the ledger: the inbox: and outbox: endpoints, and calls into routes. */
@NullMarked
package dev.precedent.routing;

import org.jspecify.annotations.NullMarked;
