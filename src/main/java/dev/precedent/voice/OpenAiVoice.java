package dev.precedent.voice;

import com.openai.client.OpenAIClient;
import com.openai.client.okhttp.OpenAIOkHttpClient;
import com.openai.core.JsonValue;
import com.openai.core.MultipartField;
import com.openai.errors.OpenAIException;
import com.openai.errors.OpenAIServiceException;
import com.openai.models.audio.speech.SpeechCreateParams;
import com.openai.models.audio.transcriptions.TranscriptionCreateParams;
import dev.precedent.common.Json;
import dev.precedent.common.Unavailable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import tools.jackson.core.JacksonException;

/** The two audio endpoints. A server's own words may quote what was said, so they are never passed on. */
@Component
@ConditionalOnBooleanProperty("hub.voice")
public final class OpenAiVoice {
    private final VoiceSettings settings;
    private final SingletonSupplier<OpenAIClient> client;

    OpenAiVoice(VoiceSettings settings) {
        this.settings = settings;
        this.client = SingletonSupplier.of(() -> OpenAIOkHttpClient.builder()
                .baseUrl(settings.url())
                // Local servers want no key, but the SDK does.
                .apiKey(settings.key().isSet() ? settings.key().value() : "none")
                .timeout(Duration.ofSeconds(60))
                .maxRetries(1)
                .build());
    }

    public String transcribe(Sound sound) {
        var parameters = TranscriptionCreateParams.builder()
                .model(settings.transcriptionModel())
                .file(MultipartField.<InputStream>builder()
                        .value(new ByteArrayInputStream(sound.bytes()))
                        .filename(sound.fileName())
                        .contentType(sound.type())
                        .build())
                .build();
        try (var response =
                client.obtain().audio().transcriptions().withRawResponse().create(parameters)) {
            return Json.text(Json.REQUESTS.readTree(response.body()).required("text"))
                    .strip();
        } catch (OpenAIException | JacksonException e) {
            throw failure("Transcription", e);
        }
    }

    public Sound speak(String text) {
        // As a plain property, since a compatible server has voices of its own.
        var parameters = SpeechCreateParams.builder()
                .model(settings.speechModel())
                .input(text)
                .voice(JsonValue.from(settings.voice()))
                .responseFormat(SpeechCreateParams.ResponseFormat.WAV)
                .build();
        try (var response = client.obtain().audio().speech().create(parameters)) {
            return new Sound("audio/wav", response.body().readAllBytes());
        } catch (OpenAIException | IOException e) {
            throw failure("Speech", e);
        }
    }

    private static Unavailable failure(String what, Exception error) {
        return new Unavailable(what + " failed: the server "
                + (error instanceof OpenAIServiceException refusal
                        ? "answered " + refusal.statusCode()
                        : "gave no usable answer")
                + "; check the PRECEDENT_VOICE settings.");
    }
}
