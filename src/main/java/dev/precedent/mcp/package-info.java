/** The Model Context Protocol: a few tools, each of which calls the API's own method. */
@NullMarked
package dev.precedent.mcp;

import org.jspecify.annotations.NullMarked;
