/** What other systems send, how it enters the inbox, and how memory learns from it. */
@NullMarked
package dev.precedent.intake;

import org.jspecify.annotations.NullMarked;
