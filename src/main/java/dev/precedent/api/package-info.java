/** The REST API. */
@NullMarked
package dev.precedent.api;

import org.jspecify.annotations.NullMarked;
