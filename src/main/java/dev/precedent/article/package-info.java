/** Help articles, and the links that agents give. */
@NullMarked
package dev.precedent.article;

import org.jspecify.annotations.NullMarked;
