/** Counts experiences into fixes: the same action in different words is one fix, which worked so often and failed so often. */
@NullMarked
package dev.precedent.fix;

import org.jspecify.annotations.NullMarked;
