/** What people have said about a memory: corrections, annotations and retirements, kept apart from what is derived. */
@NullMarked
package dev.precedent.amendment;

import org.jspecify.annotations.NullMarked;
