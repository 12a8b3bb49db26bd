package dev.precedent.search;

import dev.precedent.common.Hashes;
import dev.precedent.ledger.Ledger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Embeddings kept in the ledger, so that unchanged text is not embedded twice. */
@Component
public final class Vectors {
    private final Ledger ledger;
    private final Embedder embedder;

    public Vectors(Ledger ledger, Embedder embedder) {
        this.ledger = ledger;
        this.embedder = embedder;
    }

    public static String problemId(long ticketId) {
        return "t" + ticketId;
    }

    /** The current vectors of those tickets' problems that have one. */
    public Map<Long, float[]> ofProblems(Collection<Long> ticketIds) {
        if (ticketIds.isEmpty()) {
            return Map.of();
        }
        return ledger
                .sql("select ticket_id, data from vector where document_id in (:ids) and model = :model")
                .param("ids", ticketIds.stream().map(Vectors::problemId).toList())
                .param("model", embedder.model())
                .query((row, n) -> Map.entry(row.getLong(1), decode(row.getBytes(2))))
                .list()
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** The entry's vector, if it was made from exactly this text. */
    public Optional<float[]> find(String entryId, String text) {
        return ledger.sql("select data from vector where document_id = ? and model = ? and text_hash = ?")
                .params(entryId, embedder.model(), Hashes.of(text))
                .query((row, n) -> decode(row.getBytes(1)))
                .optional();
    }

    void put(String entryId, long ticketId, String text, float[] vector) {
        ByteBuffer data = ByteBuffer.allocate(vector.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer().put(vector);
        // The ticket may have been deleted while its text was being embedded.
        ledger.update("""
                insert into vector (document_id, ticket_id, model, text_hash, data)
                select ?, id, ?, ?, ? from ticket where id = ?
                on conflict (document_id) do update
                set model = excluded.model, text_hash = excluded.text_hash, data = excluded.data""", entryId, embedder.model(), Hashes.of(text), data.array(), ticketId);
    }

    /** Forgets the ticket's vectors, apart from those of these entries. */
    void retain(long ticketId, Set<String> entryIds) {
        for (String id : ledger.column(String.class, "select document_id from vector where ticket_id = ?", ticketId)) {
            if (!entryIds.contains(id)) {
                ledger.update("delete from vector where document_id = ?", id);
            }
        }
    }

    private static float[] decode(byte[] data) {
        float[] vector = new float[data.length / Float.BYTES];
        ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(vector);
        return vector;
    }
}
