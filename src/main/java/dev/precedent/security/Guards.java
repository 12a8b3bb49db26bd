package dev.precedent.security;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.precedent.access.Audit;
import dev.precedent.access.Caller;
import dev.precedent.access.Needs;
import dev.precedent.access.Rank;
import dev.precedent.ledger.Ledger;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.aopalliance.intercept.MethodInterceptor;
import org.aopalliance.intercept.MethodInvocation;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.framework.AbstractAdvisingBeanPostProcessor;
import org.springframework.aop.support.DefaultPointcutAdvisor;
import org.springframework.aop.support.annotation.AnnotationMatchingPointcut;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.stereotype.Component;
import org.springframework.util.ReflectionUtils;
import org.springframework.web.bind.annotation.RestController;

/** Wraps each API method that has {@link Needs}, so that the console and MCP, which call them, get the same check and audit. */
@Component
@ConditionalOnWebApplication
final class Guards extends AbstractAdvisingBeanPostProcessor {
    private static final long serialVersionUID = 1L;

    /** The parts of a request or a reply that say what was changed, and quote nothing. */
    private static final List<String> NAMING =
            List.of("id", "ticket", "version", "product", "customer", "callback", "into", "name", "role");

    private final transient ObjectProvider<Audit> audit;
    private final transient ObjectProvider<Ledger> ledger;

    Guards(ObjectProvider<Audit> audit, ObjectProvider<Ledger> ledger) {
        this.audit = audit;
        this.ledger = ledger;
        advisor = new DefaultPointcutAdvisor(
                new AnnotationMatchingPointcut(RestController.class, Needs.class), (MethodInterceptor) this::guard);
        setProxyTargetClass(true);
    }

    private @Nullable Object guard(MethodInvocation call) {
        Needs needs = requireNonNull(call.getMethod().getAnnotation(Needs.class));
        Caller caller = Callers.current();
        caller.require(needs.value());
        if (needs.audit().isEmpty()) {
            return proceed(call).orElse(null);
        }
        Supplier<Optional<Object>> change = () -> {
            Optional<Object> result = proceed(call);
            audit.getObject()
                    .add(caller, needs.audit(), subject(needs.byReply() ? new Object[0] : call.getArguments(), result));
            return result;
        };
        return (needs.slow() ? change.get() : ledger.getObject().write(change)).orElse(null);
    }

    private static Optional<Object> proceed(MethodInvocation call) {
        try {
            return Optional.ofNullable(call.proceed());
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new UndeclaredThrowableException(e);
        }
    }

    /** The path's variables; failing those, what the request or the reply names. */
    private static String subject(@Nullable Object[] given, Optional<Object> result) {
        List<Object> arguments = Stream.of(given).filter(Objects::nonNull).toList();
        List<String> path = arguments.stream()
                .filter(argument -> argument instanceof String || argument instanceof Long)
                .map(Object::toString)
                .toList();
        return !path.isEmpty()
                ? String.join(" ", path)
                : NAMING.stream()
                        .flatMap(name -> Stream.concat(result.stream(), arguments.stream())
                                .flatMap(holder -> part(holder, name))
                                .limit(1)
                                .map(value -> name + " " + value))
                        .collect(joining(", "));
    }

    private static Stream<String> part(Object holder, String name) {
        return Stream.ofNullable(holder.getClass().getRecordComponents())
                .flatMap(Stream::of)
                .filter(part -> part.getName().equals(name))
                .map(RecordComponent::getAccessor)
                .flatMap(accessor -> Stream.ofNullable(read(accessor, holder)))
                .map(value -> value instanceof Rank role ? role.id() : value.toString());
    }

    private static @Nullable Object read(Method accessor, Object holder) {
        ReflectionUtils.makeAccessible(accessor);
        return ReflectionUtils.invokeMethod(accessor, holder);
    }
}
