/** Release webhooks from GitHub, GitLab and Jenkins: how each proves who it is, and what its events say. */
@NullMarked
package dev.precedent.webhook;

import org.jspecify.annotations.NullMarked;
