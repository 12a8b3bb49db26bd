/** Customers: what their accounts are worth, and how frustrated they are. */
@NullMarked
package dev.precedent.customer;

import org.jspecify.annotations.NullMarked;
