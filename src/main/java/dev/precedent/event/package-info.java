/** What Precedent tells other systems. */
@NullMarked
package dev.precedent.event;

import org.jspecify.annotations.NullMarked;
