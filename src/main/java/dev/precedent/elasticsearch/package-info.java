/** The index in Elasticsearch. It needs no plugin and no paid feature. */
@NullMarked
package dev.precedent.elasticsearch;

import org.jspecify.annotations.NullMarked;
