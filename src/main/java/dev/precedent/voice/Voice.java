package dev.precedent.voice;

import dev.precedent.common.InvalidInput;
import dev.precedent.routing.Routes;
import org.springframework.stereotype.Component;

/** Hears and speaks through routes/conversations.yaml. */
@Component
public final class Voice {
    private final VoiceSettings settings;
    private final Routes routes;

    Voice(VoiceSettings settings, Routes routes) {
        this.settings = settings;
        this.routes = routes;
    }

    public String notice() {
        check();
        return settings.notice();
    }

    /** Empty if nothing was said. */
    public String transcribe(Sound sound) {
        check();
        return routes.call("transcribe", sound, String.class);
    }

    public Sound speak(String text) {
        check();
        return routes.call("speak", text, Sound.class);
    }

    private void check() {
        if (!settings.isSet()) {
            throw new InvalidInput("Voice is not set up; see PRECEDENT_VOICE_URL.");
        }
    }
}
