/** Reads Jira's exports, as streams. */
@NullMarked
package dev.precedent.importing;

import org.jspecify.annotations.NullMarked;
