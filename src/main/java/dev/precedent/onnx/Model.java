package dev.precedent.onnx;

import org.jspecify.annotations.Nullable;

/** The embedding models that Precedent can fetch by itself, each pinned to its files' SHA-256. */
@SuppressWarnings("ImmutableEnumChecker") // A part is a record of strings.
public enum Model {
    ENGLISH(
            "Xenova/all-MiniLM-L6-v2",
            "751bff37182d3f1213fa05d7196b954e230abad9",
            new Part(
                    "onnx/model_quantized.onnx",
                    "model.onnx",
                    "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"),
            "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
            null),

    /** Its makers' own weights, run by a graph that is packaged with Precedent. */
    MULTILINGUAL(
            "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
            "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
            new Part(
                    "model.safetensors",
                    "model.safetensors",
                    "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b"),
            "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
            "models/multilingual.onnx");

    record Part(String remote, String local, String sha256) {}

    final String repository;
    final String revision;
    final Part weights;
    final Part tokenizer;

    /** A resource; absent if the weights' file holds the graph too. */
    final @Nullable String graph;

    Model(String repository, String revision, Part weights, String tokenizerSha256, @Nullable String graph) {
        this.repository = repository;
        this.revision = revision;
        this.weights = weights;
        this.tokenizer = new Part("tokenizer.json", "tokenizer.json", tokenizerSha256);
        this.graph = graph;
    }

    String title() {
        return repository.substring(repository.indexOf('/') + 1);
    }
}
