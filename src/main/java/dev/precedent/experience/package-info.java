/** What was tried on a ticket, and whether it worked. */
@NullMarked
package dev.precedent.experience;

import org.jspecify.annotations.NullMarked;
