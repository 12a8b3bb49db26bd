/** The canonical labels for complaints: their list, which tickets they fit, new ones to approve, and what each adds up to. */
@NullMarked
package dev.precedent.theme;

import org.jspecify.annotations.NullMarked;
