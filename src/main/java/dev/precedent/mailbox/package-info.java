/** The ledger's inbox and outbox. A message is handled at least once, so every handler is idempotent. */
@NullMarked
package dev.precedent.mailbox;

import org.jspecify.annotations.NullMarked;
