package dev.precedent.security;

import dev.precedent.common.Secret;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** Settings under {@code precedent.api}; without a token, one is made and kept in the data folder. */
public record ApiSettings(@DefaultValue("") Secret token) {}
