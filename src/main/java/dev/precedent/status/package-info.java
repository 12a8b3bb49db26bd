/** How the hub is doing. */
@NullMarked
package dev.precedent.status;

import org.jspecify.annotations.NullMarked;
