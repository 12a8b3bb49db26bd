package dev.precedent.onnx;

import dev.precedent.common.Urls;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Settings under {@code precedent.embedding}.
 *
 * @param folder a folder with model.onnx and tokenizer.json, used instead of that model
 * @param cache where the model is kept; empty means the user's cache folder
 * @param hub where the model is fetched from
 */
public record EmbeddingSettings(
        @DefaultValue("true") boolean enabled,
        @DefaultValue("english") Model model,
        @DefaultValue("") String folder,
        @DefaultValue("") String cache,
        @DefaultValue("https://huggingface.co") String hub) {
    public EmbeddingSettings {
        hub = Urls.base(hub, "PRECEDENT_EMBEDDING_HUB");
    }
}
