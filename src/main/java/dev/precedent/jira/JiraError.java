package dev.precedent.jira;

/** Jira answered with an error, or a write's reply never came. */
final class JiraError extends RuntimeException {
    private static final long serialVersionUID = 1L;
    static final int NO_REPLY = 0;

    private final int status;

    JiraError(int status, String message) {
        super(message);
        this.status = status;
    }

    int status() {
        return status;
    }

    /** Whether Jira may have done what was asked, despite the error. */
    boolean mayHaveWorked() {
        return status == NO_REPLY || status >= 500;
    }
}
