/** Jira's formats, apart from any connection: issues as JSON, wiki markup and ADF. */
@NullMarked
package dev.precedent.jiraformat;

import org.jspecify.annotations.NullMarked;
