/** One callback for each customer and release: whom to tell what, and how soon. */
@NullMarked
package dev.precedent.callback;

import org.jspecify.annotations.NullMarked;
