/** One agent in three modes over one memory: what it is told, what it may say, and what is learned afterwards. */
@NullMarked
package dev.precedent.conversation;

import org.jspecify.annotations.NullMarked;
