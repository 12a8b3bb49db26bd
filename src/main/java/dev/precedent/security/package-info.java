/** Recognises callers over HTTP, and holds every route to the rules in the access package. */
@NullMarked
package dev.precedent.security;

import org.jspecify.annotations.NullMarked;
