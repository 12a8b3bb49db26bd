package dev.precedent.support;

import dev.precedent.common.Problems;
import dev.precedent.fix.SameFix;
import dev.precedent.lucene.LuceneAnalyzer;
import dev.precedent.onnx.EmbeddingSettings;
import dev.precedent.onnx.Model;
import dev.precedent.onnx.OnnxEmbedder;
import dev.precedent.search.Embedder;
import dev.precedent.search.Likeness;
import java.time.Clock;

/** The real embedding model, loaded once for the tests that need no hub. */
public final class Embeddings {
    public static final Embedder EMBEDDER = new OnnxEmbedder(
            new EmbeddingSettings(
                    true,
                    Model.ENGLISH,
                    System.getenv().getOrDefault("PRECEDENT_EMBEDDING_FOLDER", ""),
                    "",
                    "https://huggingface.co"),
            new Problems(),
            Clock.systemUTC());
    public static final Likeness LIKENESS = new Likeness(EMBEDDER);
    public static final SameFix SAME_FIX = new SameFix(new LuceneAnalyzer(), LIKENESS);

    private Embeddings() {}
}
