package dev.precedent.search;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.precedent.common.Hashes;
import dev.precedent.ledger.Ledger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Embeddings kept in the ledger, so that unchanged text is not embedded twice. */
@Component
public final class Vectors {
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Stored(String entryId, String model, String textHash, float[] vector) {}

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
        Map<String, float[]> found =
                of(ticketIds.stream().map(Vectors::problemId).toList());
        return ticketIds.stream()
                .distinct()
                .filter(id -> found.containsKey(problemId(id)))
                .collect(toMap(id -> id, id -> requireNonNull(found.get(problemId(id)))));
    }

    /** The current vectors of those entries that have one. */
    public Map<String, float[]> of(Collection<String> entryIds) {
        if (entryIds.isEmpty()) {
            return Map.of();
        }
        return ledger
                .sql("select document_id, data from vector where document_id in (:ids) and model = :model")
                .param("ids", entryIds)
                .param("model", embedder.model())
                .query((row, n) -> Map.entry(row.getString(1), decode(row.getBytes(2))))
                .list()
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** The vector of exactly this text, whichever entry it was made for. */
    public Optional<float[]> find(String text) {
        return ledger.sql("select data from vector where text_hash = ? and model = ? limit 1")
                .params(Hashes.of(text), embedder.model())
                .query((row, n) -> decode(row.getBytes(1)))
                .optional();
    }

    /** The stored vectors of those tickets' and articles' entries, whichever model made them. */
    List<Stored> ofOwners(Collection<Long> ownerIds) {
        return ledger.sql(
                        "select document_id, model, text_hash, data from vector where ticket_id in (:ids) or article_id in (:articles)")
                .param("ids", ownerIds)
                .param("articles", ownerIds.stream().map(IndexEntry::articleOf).toList())
                .query((row, n) ->
                        new Stored(row.getString(1), row.getString(2), row.getString(3), decode(row.getBytes(4))))
                .list();
    }

    public void put(String entryId, long ownerId, String text, float[] vector) {
        ByteBuffer data = ByteBuffer.allocate(vector.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer().put(vector);
        String owner = ownerId < 0 ? "article" : "ticket";
        // It may have been deleted while its text was being embedded.
        ledger.update(
                """
                insert into vector (document_id, %s_id, model, text_hash, data)
                select ?, id, ?, ?, ? from %s where id = ?
                on conflict (document_id) do update
                set model = excluded.model, text_hash = excluded.text_hash, data = excluded.data""".formatted(owner, owner),
                entryId,
                embedder.model(),
                Hashes.of(text),
                data.array(),
                Math.abs(ownerId));
    }

    void forget(String entryId) {
        ledger.update("delete from vector where document_id = ?", entryId);
    }

    private static float[] decode(byte[] data) {
        float[] vector = new float[data.length / Float.BYTES];
        ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(vector);
        return vector;
    }
}
