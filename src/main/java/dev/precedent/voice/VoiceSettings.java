package dev.precedent.voice;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Secret;
import dev.precedent.common.Urls;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** Settings under {@code precedent.voice}; config/application.example.yml describes each. */
public record VoiceSettings(
        @DefaultValue("") String url,
        @DefaultValue("") Secret key,
        @DefaultValue("whisper-1") String transcriptionModel,
        @DefaultValue("tts-1") String speechModel,
        @DefaultValue("alloy") String voice,

        @DefaultValue(
                "This conversation is recorded and transcribed so that we can remember it. If you do not agree, please say so now.")
        String notice) {
    public VoiceSettings {
        url = Urls.base(url, "PRECEDENT_VOICE_URL");
        notice = InvalidInput.requireText(notice, "PRECEDENT_VOICE_NOTICE", 1000);
    }

    public boolean isSet() {
        return !url.isEmpty();
    }
}
