package dev.precedent.model;

import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import tools.jackson.databind.JsonNode;

/** Sends one chat to one model. It is optional and distrusted: it words and extracts, and decides nothing. */
public interface LanguageModel {
    record Turn(Speaker role, String content) {
        public enum Speaker {
            SYSTEM,
            USER,
            ASSISTANT
        }
    }

    /** @param schema what the answer must look like; servers enforce it to different degrees, or not at all */
    record Chat(LlmSettings.Server server, List<Turn> turns, JsonNode schema, int longestAnswer) {}

    enum Ending {
        ANSWERED,
        /** It ran into the cap on its answer. */
        CUT_OFF,
        /** The server found the answer not to be the JSON that was asked for. */
        MALFORMED,
        REFUSED,
        /** The prompt is too long for it. */
        TOO_LONG,
        /** The server turned this request down, which says nothing of the next. */
        REJECTED,
        UNAVAILABLE
    }

    /**
     * @param text the answer, or else the cause in words that quote nothing
     * @param request the body that was sent
     * @param tokens what the server says it used, if it says
     * @param rest how long the model should be left alone
     */
    record Reply(Ending ending, String text, JsonNode request, OptionalLong tokens, Duration rest) {}

    Reply complete(Chat chat);
}
