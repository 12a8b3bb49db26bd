/** The connection to Jira Cloud or Data Center: reading tickets, and writing notes and tasks. */
@NullMarked
package dev.precedent.jira;

import org.jspecify.annotations.NullMarked;
