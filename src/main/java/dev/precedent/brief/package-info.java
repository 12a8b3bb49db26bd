/** The brief: five to eight lines on a customer, each traceable to its memories. */
@NullMarked
package dev.precedent.brief;

import org.jspecify.annotations.NullMarked;
