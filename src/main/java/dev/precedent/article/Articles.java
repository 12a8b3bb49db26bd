package dev.precedent.article;

import static java.util.stream.Collectors.toMap;

import dev.precedent.common.Excerpt;
import dev.precedent.common.Json;
import dev.precedent.common.NotFound;
import dev.precedent.ledger.Ledger;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The articles in the ledger. */
@Component
public final class Articles {
    private final Ledger ledger;

    public Articles(Ledger ledger) {
        this.ledger = ledger;
    }

    public StoredArticle put(String id, Article article) {
        return ledger.write(() -> {
            ledger.update(
                    "insert into article (key, address, body) values (?, ?, ?) on conflict (key) do update set address = excluded.address, body = excluded.body",
                    id,
                    article.url() == null ? null : Address.of(article.url()),
                    Json.write(article));
            return require(id);
        });
    }

    public void remove(String id) {
        ledger.update("delete from article where key = ?", id);
    }

    public Optional<StoredArticle> find(String id) {
        return select("key", List.of(id)).stream().findFirst();
    }

    public StoredArticle require(String id) {
        return find(id).orElseThrow(() -> new NotFound("There is no article " + Excerpt.of(id, 100) + "."));
    }

    public List<StoredArticle> numbered(Collection<Long> numbers) {
        return select("id", numbers);
    }

    /** The numbers of those at these {@link Address}es. */
    public Map<String, Long> numbersAt(Collection<String> addresses) {
        return addresses.isEmpty()
                ? Map.of()
                : ledger
                        .sql("select address, min(id) from article where address in (:addresses) group by 1")
                        .param("addresses", addresses)
                        .query((row, n) -> Map.entry(row.getString(1), row.getLong(2)))
                        .list()
                        .stream()
                        .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** On how many tickets each had been linked before a time; those never linked are left out. */
    public Map<Long, Integer> timesLinked(Collection<Long> numbers, Instant before) {
        return numbers.isEmpty()
                ? Map.of()
                : ledger
                        .sql(
                                "select a.id, count(*) from article a join given_link l on l.address = a.address where a.id in (:numbers) and l.given_at < :before group by 1")
                        .param("numbers", numbers)
                        .param("before", before.toEpochMilli())
                        .query((row, n) -> Map.entry(row.getLong(1), row.getInt(2)))
                        .list()
                        .stream()
                        .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private List<StoredArticle> select(String column, Collection<?> values) {
        return values.isEmpty()
                ? List.of()
                : ledger.sql("select id, key, body from article where " + column + " in (:values) order by id")
                        .param("values", values)
                        .query((row, n) -> new StoredArticle(
                                row.getLong(1), row.getString(2), Json.read(row.getString(3), Article.class)))
                        .list();
    }
}
