package dev.precedent.elasticsearch;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import co.elastic.clients.elasticsearch.ElasticsearchClient;
import co.elastic.clients.elasticsearch._types.ElasticsearchException;
import co.elastic.clients.elasticsearch._types.FieldValue;
import co.elastic.clients.elasticsearch._types.Refresh;
import co.elastic.clients.elasticsearch._types.SortOrder;
import co.elastic.clients.elasticsearch._types.VersionType;
import co.elastic.clients.elasticsearch._types.query_dsl.BoolQuery;
import co.elastic.clients.elasticsearch._types.query_dsl.Query;
import co.elastic.clients.elasticsearch.core.BulkRequest;
import co.elastic.clients.elasticsearch.core.SearchRequest;
import co.elastic.clients.elasticsearch.core.bulk.BulkResponseItem;
import co.elastic.clients.elasticsearch.core.search.HitsMetadata;
import co.elastic.clients.elasticsearch.indices.get_mapping.IndexMappingRecord;
import co.elastic.clients.json.JsonData;
import co.elastic.clients.json.jackson.JacksonJsonpMapper;
import co.elastic.clients.transport.rest_client.RestClientTransport;
import dev.precedent.common.Causes;
import dev.precedent.common.Json;
import dev.precedent.common.Unavailable;
import dev.precedent.ledger.Outage;
import dev.precedent.routing.Routes;
import dev.precedent.search.IndexEntry;
import dev.precedent.search.SearchIndex;
import dev.precedent.search.Words;
import java.io.StringReader;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.elasticsearch.client.ResponseException;
import org.elasticsearch.client.RestClient;

/**
 * Searches and bulk writes go through routes/elasticsearch.yaml. camel-elasticsearch cannot create an index, so the
 * client does that itself. The index is named after the ledger, so hubs that share a cluster leave each other alone.
 */
final class ElasticsearchIndex implements SearchIndex {
    private static final int PAGE = 5000;
    private static final int MOST_CANDIDATES = 10_000;
    private static final String NEXT = "-next";
    // The vector's dimensions are left to the first entry, so any model fits.
    private static final String DEFINITION = """
            {"aliases": {"%s": {}},
             "settings": {"number_of_shards": %d, "auto_expand_replicas": "0-1", "merge.policy.expunge_deletes_allowed": 0},
             "mappings": {"dynamic": "strict", "_meta": {"stamp": %s}, "properties": {
               "id": {"type": "keyword"},
               "owner": {"type": "keyword"},
               "known": {"type": "long"},
               "kind": {"type": "keyword"},
               "terms": {"type": "text", "analyzer": "whitespace"},
               "words": {"type": "text", "index": false, "store": true},
               "vector": {"type": "dense_vector", "index": true, "similarity": "cosine",
                          "index_options": {"type": "hnsw", "m": 16, "ef_construction": 100}}}}}""";

    private final ElasticsearchClient client;
    private final Routes routes;
    private final String alias;
    private final int shards;
    private final LongSupplier turns;

    /** @param turns gives a higher number for each write, so that one which arrives late cannot undo a later one */
    ElasticsearchIndex(RestClient client, Routes routes, String alias, int shards, LongSupplier turns) {
        this(
                new ElasticsearchClient(new RestClientTransport(client, new JacksonJsonpMapper())),
                routes,
                alias,
                shards,
                turns);
    }

    private ElasticsearchIndex(
            ElasticsearchClient client, Routes routes, String alias, int shards, LongSupplier turns) {
        this.client = client;
        this.routes = routes;
        this.alias = alias;
        this.shards = shards;
        this.turns = turns;
    }

    @Override
    public Optional<String> stamp() {
        Collection<IndexMappingRecord> found = indices().values();
        return found.stream()
                .filter(only -> found.size() == 1)
                .flatMap(index -> Stream.ofNullable(index.mappings().meta().get("stamp")))
                .map(stamp -> stamp.to(String.class))
                .findFirst();
    }

    @Override
    public void reset(String stamp) {
        drop();
        call(() -> client.indices()
                .create(create -> create.index(alias.replace(NEXT, "") + "-" + turns.getAsLong())
                        .withJson(new StringReader(DEFINITION.formatted(alias, shards, Json.write(stamp))))));
    }

    @Override
    public void replace(Collection<Long> ownerIds, List<IndexEntry> entries) {
        Set<String> obsolete = entryIds(ownerIds);
        entries.forEach(entry -> obsolete.remove(entry.id()));
        if (obsolete.isEmpty() && entries.isEmpty()) {
            return;
        }
        long turn = turns.getAsLong();
        // Without requireAlias, writing to a deleted index would create one with guessed mappings.
        BulkRequest.Builder bulk =
                new BulkRequest.Builder().index(alias).requireAlias(true).refresh(Refresh.True);
        obsolete.forEach(id -> bulk.operations(operation ->
                operation.delete(delete -> delete.id(id).version(turn).versionType(VersionType.External))));
        entries.forEach(entry -> bulk.operations(operation -> operation.index(put -> put.id(entry.id())
                .version(turn)
                .versionType(VersionType.ExternalGte)
                .document(document(entry)))));
        // A bulk request succeeds even when its items fail.
        for (Object item : call(() -> routes.call("elasticsearch-bulk", bulk, List.class))) {
            if (item instanceof BulkResponseItem result && result.error() != null) {
                throw new Unavailable(
                        "Elasticsearch refused an entry: " + result.error().type());
            }
        }
    }

    @Override
    public List<Hit> byKeywords(Map<String, Float> terms, Filter filter, int limit) {
        if (terms.isEmpty()) {
            return List.of();
        }
        BoolQuery.Builder bool = new BoolQuery.Builder().filter(queries(filter)).minimumShouldMatch("1");
        terms.forEach((term, weight) -> bool.should(
                any -> any.term(match -> match.field("terms").value(term).boost(weight))));
        Query query = bool.build()._toQuery();
        return searchAcrossSwap(() -> new SearchRequest.Builder().query(query).size(limit));
    }

    @Override
    public List<Hit> byVector(float[] vector, Filter filter, int limit) {
        List<Float> numbers =
                IntStream.range(0, vector.length).mapToObj(i -> vector[i]).toList();
        return searchAcrossSwap(() -> new SearchRequest.Builder()
                .knn(knn -> knn.field("vector")
                        .queryVector(numbers)
                        .k(limit)
                        .numCandidates(Math.min(MOST_CANDIDATES, 3 * limit))
                        .filter(queries(filter)))
                .size(limit));
    }

    @Override
    public SearchIndex successor() {
        return next();
    }

    @Override
    public void promote() {
        Set<String> old = indices().keySet();
        List<String> built = List.copyOf(next().indices().keySet());
        if (built.size() != 1) {
            throw new Unavailable("Elasticsearch has lost the index that was being built");
        }
        call(() -> client.indices().updateAliases(update -> {
            old.forEach(index -> update.actions(action -> action.removeIndex(remove -> remove.index(index))));
            return update.actions(action -> action.add(add -> add.indices(built).alias(alias)))
                    .actions(action ->
                            action.remove(remove -> remove.indices(built).alias(alias + NEXT)));
        }));
    }

    /** The merge is only asked for: it can take hours, and Elasticsearch keeps deleted entries while a replica may need them. */
    @Override
    public boolean purge() {
        call(() -> client.indices().flush(flush -> flush.index(alias)));
        call(() -> client.indices()
                .forcemerge(merge -> merge.index(alias).onlyExpungeDeletes(true).waitForCompletion(false)));
        return true;
    }

    @Override
    public void drop() {
        indices()
                .keySet()
                .forEach(index -> call(() ->
                        client.indices().delete(delete -> delete.index(index).ignoreUnavailable(true))));
    }

    @Override
    public void close() {
        // The connection belongs to the application context.
    }

    private ElasticsearchIndex next() {
        return new ElasticsearchIndex(client, routes, alias + NEXT, shards, turns);
    }

    /** Those behind the alias, which should be one. */
    private Map<String, IndexMappingRecord> indices() {
        return call(() -> client.indices()
                .getMapping(get -> get.index(alias).ignoreUnavailable(true).allowNoIndices(true))
                .result());
    }

    private Set<String> entryIds(Collection<Long> ownerIds) {
        List<FieldValue> values =
                ownerIds.stream().map(id -> FieldValue.of(id.toString())).toList();
        Set<String> ids = new HashSet<>();
        List<Hit> page = List.of();
        do {
            SearchRequest.Builder request = new SearchRequest.Builder()
                    .query(query -> query.terms(terms -> terms.field("owner").terms(any -> any.value(values))))
                    .sort(sort -> sort.field(field -> field.field("id").order(SortOrder.Asc)))
                    .size(PAGE);
            page = search(
                    page.isEmpty()
                            ? request
                            : request.searchAfter(page.get(PAGE - 1).entryId()));
            page.forEach(hit -> ids.add(hit.entryId()));
        } while (page.size() == PAGE);
        return ids;
    }

    /** A search that is under way when a rebuilt index takes over loses its shards. */
    private List<Hit> searchAcrossSwap(Supplier<SearchRequest.Builder> request) {
        try {
            return search(request.get());
        } catch (Unavailable e) {
            // Only a server that did not answer leaves a cause.
            if (e.getCause() != null) {
                throw e;
            }
            return search(request.get());
        }
    }

    private List<Hit> search(SearchRequest.Builder request) {
        request.index(alias)
                .allowPartialSearchResults(false)
                .source(source -> source.fetch(false))
                .storedFields("_id", "words")
                .docvalueFields(field -> field.field("owner"));
        HitsMetadata<?> found = call(() -> routes.call("elasticsearch-search", request, HitsMetadata.class));
        return found.hits().stream()
                .map(hit -> new Hit(
                        requireNonNull(hit.id()),
                        Long.parseLong(field(hit.fields(), "owner")),
                        requireNonNullElse(hit.score(), 0.0),
                        Words.unpack(field(hit.fields(), "words"))))
                .toList();
    }

    private static String field(Map<String, JsonData> fields, String name) {
        return requireNonNull(fields.get(name)).to(String[].class)[0];
    }

    private static List<Query> queries(Filter filter) {
        Query known = Query.of(query -> query.range(range -> range.number(
                number -> number.field("known").lt((double) filter.before().toEpochMilli()))));
        return List.of(
                known,
                Query.of(query -> query.term(
                        term -> term.field("kind").value(filter.kind().name()))));
    }

    private static Map<String, Object> document(IndexEntry entry) {
        Map<String, Object> document = new HashMap<>(Map.of(
                "id",
                entry.id(),
                "owner",
                Long.toString(entry.ownerId()),
                "known",
                entry.known().toEpochMilli(),
                "kind",
                entry.kinds().stream().map(Enum::name).toList(),
                "terms",
                String.join(" ", entry.words().weighted()),
                "words",
                entry.words().packed()));
        if (entry.vector() != null) {
            document.put("vector", entry.vector());
        }
        return document;
    }

    private static <T> T call(Callable<T> request) {
        try {
            return request.call();
        } catch (Outage ofTheLedger) {
            throw ofTheLedger;
        } catch (Exception e) {
            // An answer's body may quote the query.
            throw Causes.find(e, ElasticsearchException.class)
                    .map(refusal ->
                            refused(refusal.status(), " " + refusal.error().type()))
                    .or(() -> Causes.find(e, ResponseException.class)
                            .map(refusal -> refused(
                                    refusal.getResponse().getStatusLine().getStatusCode(), "")))
                    .orElseGet(() -> new Unavailable(
                            "Elasticsearch cannot be reached; check PRECEDENT_ELASTICSEARCH_URL and _CA", e));
        }
    }

    private static Unavailable refused(int status, String kind) {
        return new Unavailable("Elasticsearch answered " + status + kind
                + (status == 401 || status == 403
                        ? "; check PRECEDENT_ELASTICSEARCH_USER and _PASSWORD, or _API_KEY"
                        : ""));
    }
}
