/** Tickets as Precedent knows them, whichever helpdesk they came from, and who may see what in them. */
@NullMarked
package dev.precedent.ticket;

import org.jspecify.annotations.NullMarked;
