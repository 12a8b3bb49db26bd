package dev.precedent.console;

import dev.precedent.access.Forbidden;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.NotFound;
import dev.precedent.common.Unavailable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.ResponseEntity;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;

/** Errors in the console are pages. */
@ControllerAdvice(basePackageClasses = ConsoleErrors.class)
@ConditionalOnWebApplication
@Order(0)
class ConsoleErrors {
    private static final Logger log = LoggerFactory.getLogger(ConsoleErrors.class);

    private final Pages pages;

    ConsoleErrors(Pages pages) {
        this.pages = pages;
    }

    @ExceptionHandler
    ResponseEntity<String> show(Exception error) {
        if (error instanceof Forbidden) {
            return page(HttpStatus.FORBIDDEN, error.getMessage());
        } else if (error instanceof NotFound) {
            return page(HttpStatus.NOT_FOUND, error.getMessage());
        } else if (error instanceof InvalidInput) {
            return page(HttpStatus.BAD_REQUEST, error.getMessage());
        } else if (error instanceof Unavailable) {
            return page(HttpStatus.SERVICE_UNAVAILABLE, error.getMessage());
        } else if (error instanceof MethodArgumentTypeMismatchException mismatch) {
            return page(HttpStatus.BAD_REQUEST, "The value of \"" + mismatch.getName() + "\" cannot be used.");
        } else if (error instanceof ErrorResponse refusal) {
            return page(refusal.getStatusCode(), refusal.getBody().getDetail());
        }
        // Its message may quote a ticket, so only its type and place are logged.
        log.error(
                "A page failed with {} at {}",
                error.getClass().getName(),
                Arrays.stream(error.getStackTrace()).limit(5).toList());
        return page(HttpStatus.INTERNAL_SERVER_ERROR, "Something went wrong in Precedent. Its log names the error.");
    }

    private ResponseEntity<String> page(HttpStatusCode status, @Nullable String cause) {
        return pages.show(status, "error", Show.sentence(String.valueOf(cause)));
    }
}
