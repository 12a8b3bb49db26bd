package dev.precedent.api;

import static java.util.Objects.requireNonNull;

import dev.precedent.access.Forbidden;
import dev.precedent.common.Causes;
import dev.precedent.common.Dependency;
import dev.precedent.common.Excerpt;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.common.NotFound;
import dev.precedent.common.Problems;
import dev.precedent.common.Unavailable;
import dev.precedent.ledger.Outage;
import dev.precedent.security.Callers;
import dev.precedent.security.Refusals;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.ServletWebRequest;
import org.springframework.web.context.request.WebRequest;
import org.springframework.web.servlet.NoHandlerFoundException;
import org.springframework.web.servlet.mvc.method.annotation.ResponseEntityExceptionHandler;
import tools.jackson.core.JacksonException;

/** Every error is an RFC 9457 problem detail that names its cause. */
@RestControllerAdvice
class ApiErrors extends ResponseEntityExceptionHandler {
    private static final Logger log = LoggerFactory.getLogger(ApiErrors.class);
    private final Problems problems;

    ApiErrors(Problems problems) {
        this.problems = problems;
    }

    @ExceptionHandler
    ProblemDetail invalid(InvalidInput error) {
        return ProblemDetail.forStatusAndDetail(HttpStatus.BAD_REQUEST, error.getMessage());
    }

    @ExceptionHandler
    ProblemDetail forbidden(Forbidden error) {
        return ProblemDetail.forStatusAndDetail(HttpStatus.FORBIDDEN, error.getMessage());
    }

    @ExceptionHandler
    ProblemDetail missing(NotFound error) {
        return ProblemDetail.forStatusAndDetail(HttpStatus.NOT_FOUND, error.getMessage());
    }

    @ExceptionHandler
    ProblemDetail unavailable(Unavailable error) {
        if (error instanceof Outage) {
            problems.raise(Dependency.LEDGER.topic(), error.getMessage() + ".");
        }
        return ProblemDetail.forStatusAndDetail(HttpStatus.SERVICE_UNAVAILABLE, error.getMessage());
    }

    @ExceptionHandler
    ProblemDetail unexpected(RuntimeException error) {
        // Its message may quote a ticket, so only its type and place are logged.
        log.error(
                "A request failed with {} at {}",
                error.getClass().getName(),
                Arrays.stream(error.getStackTrace()).limit(5).toList());
        return ProblemDetail.forStatusAndDetail(
                HttpStatus.INTERNAL_SERVER_ERROR,
                Callers.find().filter(caller -> !caller.isBound()).isPresent()
                        ? Causes.describe(error)
                        : "The request failed.");
    }

    @Override
    protected @Nullable ResponseEntity<Object> handleHttpMessageNotReadable(
            HttpMessageNotReadableException error, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        String cause =
                Causes.find(error, JacksonException.class).map(Json::explain).orElse("the body must be a JSON object");
        return handleExceptionInternal(
                error, ProblemDetail.forStatusAndDetail(status, cause), headers, status, request);
    }

    @Override
    protected @Nullable ResponseEntity<Object> handleNoHandlerFoundException(
            NoHandlerFoundException error, HttpHeaders headers, HttpStatusCode status, WebRequest request) {
        ServletWebRequest exchange = (ServletWebRequest) request;
        try {
            Refusals.send(
                    exchange.getRequest(),
                    requireNonNull(exchange.getResponse()),
                    HttpStatus.NOT_FOUND,
                    "There is nothing at " + error.getHttpMethod() + " " + Excerpt.of(error.getRequestURL(), 200)
                            + ".");
            return null;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
