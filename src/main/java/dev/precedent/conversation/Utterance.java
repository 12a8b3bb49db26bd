package dev.precedent.conversation;

import dev.precedent.common.InvalidInput;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One turn of a conversation. */
public record Utterance(
        Speaker speaker, String text, Instant at, @Nullable String by) {
    public static final int LONGEST = 4000;

    public enum Speaker {
        CUSTOMER,

        /** A person of the desk, speaking to the customer. */
        AGENT,

        /** Precedent or another program. Nothing is learned from its words. */
        ASSISTANT,

        /** A person's note, which the customer does not see. */
        NOTE
    }

    public Utterance {
        if (speaker == null) {
            throw new InvalidInput("speaker is required: customer, agent, assistant or note");
        }
        text = InvalidInput.requireText(text, "text", LONGEST);
    }

    public boolean isHeard() {
        return speaker != Speaker.NOTE;
    }
}
