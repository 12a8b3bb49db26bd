package dev.precedent.llm;

import com.openai.client.OpenAIClient;
import com.openai.client.okhttp.OpenAIOkHttpClient;
import com.openai.errors.OpenAIException;
import com.openai.errors.OpenAIIoException;
import com.openai.errors.OpenAIServiceException;
import com.openai.models.chat.completions.ChatCompletionCreateParams;
import dev.precedent.advice.LanguageModel;
import dev.precedent.common.Unavailable;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.stereotype.Component;

/** One chat completion, by the SDK that camel-openai wraps. */
@Component
@ConditionalOnBooleanProperty("hub.llm")
public final class OpenAiChat implements AutoCloseable {
    private final OpenAIClient client;
    private final String model;

    OpenAiChat(LlmSettings settings) {
        this.model = settings.model();
        this.client = OpenAIOkHttpClient.builder()
                .baseUrl(settings.url())
                // Local servers want no key, but the SDK does.
                .apiKey(settings.key().isSet() ? settings.key().value() : "none")
                .timeout(settings.timeout())
                .maxRetries(0)
                .build();
    }

    /** Sets no temperature and no token cap: servers disagree on both, and the time-out bounds the reply. */
    public String complete(LanguageModel.Prompt prompt) {
        var request = ChatCompletionCreateParams.builder()
                .model(model)
                .addSystemMessage(prompt.instructions())
                .addUserMessage(prompt.material())
                .build();
        // The SDK's messages quote the server's reply, which may quote the prompt, so they are not passed on.
        try {
            return client.chat().completions().create(request).choices().stream()
                    .flatMap(choice -> choice.message().content().stream())
                    .findFirst()
                    .orElseThrow(() -> new Unavailable("the language model gave an empty answer"));
        } catch (OpenAIServiceException e) {
            throw new Unavailable(
                    "the language model answered " + e.statusCode() + "; check PRECEDENT_LLM_MODEL and _KEY");
        } catch (OpenAIIoException e) {
            throw new Unavailable(
                    "the language model did not answer in time or cannot be reached; check PRECEDENT_LLM_URL");
        } catch (OpenAIException e) {
            throw new Unavailable("the language model's answer is not a chat completion; check PRECEDENT_LLM_URL");
        }
    }

    @Override
    public void close() {
        client.close();
    }
}
