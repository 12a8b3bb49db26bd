/** Puts the parts together, as the settings say. */
@NullMarked
package dev.precedent.hub;

import org.jspecify.annotations.NullMarked;
