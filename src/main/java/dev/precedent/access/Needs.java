package dev.precedent.access;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Guards a route's method, whether it is reached over HTTP or called by the console or an MCP tool. A route without it
 * is refused to everyone.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Needs {
    Ability value();

    /** For a change: its line in the audit log, which is written in the same transaction. */
    String audit() default "";

    /** Whether it may wait for a model or an outside server, and so is audited afterwards, outside any transaction. */
    boolean slow() default false;

    /** Whether the audit log names what the reply names, because the path must not be kept. */
    boolean byReply() default false;
}
