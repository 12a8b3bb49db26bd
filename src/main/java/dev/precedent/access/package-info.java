/** Who is asking, what they may do, and the record of what they changed. */
@NullMarked
package dev.precedent.access;

import org.jspecify.annotations.NullMarked;
