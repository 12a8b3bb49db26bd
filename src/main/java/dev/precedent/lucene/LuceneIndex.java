package dev.precedent.lucene;

import static java.util.Objects.requireNonNull;

import dev.precedent.common.Unavailable;
import dev.precedent.search.IndexEntry;
import dev.precedent.search.SearchIndex;
import dev.precedent.search.Words;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.StreamSupport;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.codecs.KnnVectorsFormat;
import org.apache.lucene.codecs.lucene912.Lucene912Codec;
import org.apache.lucene.codecs.lucene99.Lucene99HnswVectorsFormat;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.KnnByteVectorField;
import org.apache.lucene.document.LongField;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexFormatTooNewException;
import org.apache.lucene.index.IndexFormatTooOldException;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SegmentCommitInfo;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TieredMergePolicy;
import org.apache.lucene.index.VectorSimilarityFunction;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.KnnByteVectorQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.SearcherManager;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOFunction;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/** The index in the data folder. One process writes it; others can read what it had committed when they came. */
public final class LuceneIndex implements SearchIndex {
    private static final String ID = "id";
    private static final String OWNER = "owner";
    private static final String KNOWN = "known";
    private static final String KIND = "kind";
    private static final String TERMS = "terms";
    private static final String WORDS = "words";
    private static final String VECTOR = "vector";
    private static final String STAMP = "stamp";

    private static final int GRAPH_LINKS = 16;
    private static final int GRAPH_BEAM = 48;

    private record Open(Directory directory, @Nullable IndexWriter writerIfOwned, SearcherManager searchers) {
        IndexWriter writer() {
            return requireNonNull(writerIfOwned, "the index is open for reading only");
        }
    }

    private interface Work<T> {
        T with(Open index) throws IOException;
    }

    private final Path folder;
    private final boolean readOnly;
    private @Nullable Open open;
    private @Nullable LuceneIndex successor;

    public LuceneIndex(Path folder, boolean readOnly) {
        this.readOnly = readOnly;
        this.folder = folder;
    }

    @Override
    public Optional<String> stamp() {
        if (readOnly) {
            return committedStamp();
        }
        return use(
                index -> StreamSupport.stream(index.writer().getLiveCommitData().spliterator(), false)
                        .filter(entry -> entry.getKey().equals(STAMP))
                        .map(Map.Entry::getValue)
                        .findFirst());
    }

    @Override
    public void reset(String stamp) {
        use(index -> {
            index.writer().deleteAll();
            index.writer().setLiveCommitData(Map.of(STAMP, stamp).entrySet());
            return publish(index);
        });
    }

    @Override
    public void replace(Collection<Long> ownerIds, List<IndexEntry> entries) {
        use(index -> {
            index.writer()
                    .deleteDocuments(ownerIds.stream()
                            .map(id -> new Term(OWNER, id.toString()))
                            .toArray(Term[]::new));
            for (IndexEntry entry : entries) {
                index.writer().addDocument(document(entry));
            }
            return publish(index);
        });
    }

    @Override
    public List<Hit> byKeywords(Map<String, Float> terms, Filter filter, int limit) {
        return search(searcher -> new KeywordScan(searcher, TERMS).best(terms, query(filter), limit));
    }

    @Override
    public List<Hit> byVector(float[] vector, Filter filter, int limit) {
        // Asking the graph for more than is needed makes its approximate answer better.
        Query nearest = new KnnByteVectorQuery(VECTOR, rounded(vector), 2 * limit, query(filter));
        return search(searcher -> List.of(searcher.search(nearest, limit).scoreDocs));
    }

    @Override
    public synchronized LuceneIndex successor() {
        if (successor == null) {
            successor = new LuceneIndex(folder.resolveSibling(folder.getFileName() + "-next"), readOnly);
        }
        return successor;
    }

    @Override
    public void promote() {
        LuceneIndex next = successor();
        next.close();
        use(index -> {
            try (Directory built = FSDirectory.open(next.folder)) {
                index.writer().deleteAll();
                index.writer().addIndexes(built);
                return publish(index);
            } catch (IOException | RuntimeException e) {
                // Or the next write would commit an empty index.
                close();
                throw e;
            }
        });
        next.drop();
    }

    @Override
    public boolean purge() {
        return use(index -> {
            index.writer().forceMergeDeletes();
            publish(index);
            index.writer().deleteUnusedFiles();
            // A search or a merge that is under way keeps old files.
            SegmentInfos committed = SegmentInfos.readLatestCommit(index.directory());
            Set<String> files = new HashSet<>(List.of(index.directory().listAll()));
            files.remove(IndexWriter.WRITE_LOCK_NAME);
            return committed.files(true).containsAll(files)
                    && committed.asList().stream().noneMatch(SegmentCommitInfo::hasDeletions);
        });
    }

    @Override
    public synchronized void drop() {
        close();
        try {
            IOUtils.rm(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public synchronized void close() {
        if (successor != null) {
            successor.close();
        }
        if (open != null) {
            IOUtils.closeWhileHandlingException(open.searchers(), open.writerIfOwned(), open.directory());
            open = null;
        }
    }

    private Optional<String> committedStamp() {
        if (!Files.isDirectory(folder)) {
            return Optional.empty();
        }
        try (Directory directory = FSDirectory.open(folder);
                DirectoryReader reader = DirectoryReader.open(directory)) {
            return Optional.ofNullable(reader.getIndexCommit().getUserData().get(STAMP));
        } catch (IOException missingOrDamaged) {
            return Optional.empty();
        }
    }

    private List<Hit> search(IOFunction<IndexSearcher, List<ScoreDoc>> search) {
        return use(index -> {
            IndexSearcher searcher = index.searchers().acquire();
            try {
                StoredFields stored = searcher.storedFields();
                List<Hit> hits = new ArrayList<>();
                for (ScoreDoc found : search.apply(searcher)) {
                    Document document = stored.document(found.doc);
                    hits.add(new Hit(
                            document.get(ID),
                            Long.parseLong(document.get(OWNER)),
                            found.score,
                            Words.unpack(document.get(WORDS))));
                }
                return hits;
            } finally {
                index.searchers().release(searcher);
            }
        });
    }

    private static Query query(Filter filter) {
        BooleanQuery.Builder query = new BooleanQuery.Builder()
                .add(
                        LongField.newRangeQuery(
                                KNOWN, Long.MIN_VALUE, filter.before().toEpochMilli() - 1),
                        Occur.FILTER);
        return query.add(new TermQuery(new Term(KIND, filter.kind().name())), Occur.FILTER)
                .build();
    }

    private static Document document(IndexEntry entry) {
        Document document = new Document();
        document.add(new StoredField(ID, entry.id()));
        document.add(new StringField(OWNER, Long.toString(entry.ownerId()), Field.Store.YES));
        document.add(new LongField(KNOWN, entry.known().toEpochMilli(), Field.Store.NO));
        entry.kinds().forEach(kind -> document.add(new StringField(KIND, kind.name(), Field.Store.NO)));
        document.add(new TextField(TERMS, String.join(" ", entry.words().weighted()), Field.Store.NO));
        document.add(new StoredField(WORDS, entry.words().packed()));
        if (entry.vector() != null) {
            document.add(new KnnByteVectorField(VECTOR, rounded(entry.vector()), VectorSimilarityFunction.DOT_PRODUCT));
        }
        return document;
    }

    /** Bytes take a quarter of the memory, and Java 17 multiplies them faster. Five times the typical component fits. */
    private static byte[] rounded(float[] vector) {
        double scale = Byte.MAX_VALUE * Math.max(1, Math.sqrt(vector.length) / 5);
        byte[] bytes = new byte[vector.length];
        for (int i = 0; i < vector.length; i++) {
            bytes[i] = (byte) Math.max(-Byte.MAX_VALUE, Math.min(Byte.MAX_VALUE, Math.round(vector[i] * scale)));
        }
        return bytes;
    }

    private static boolean publish(Open index) throws IOException {
        index.writer().commit();
        index.searchers().maybeRefreshBlocking();
        return true;
    }

    private <T> T use(Work<T> work) {
        try {
            return work.with(opened());
        } catch (IOException e) {
            throw new Unavailable("the index in " + folder + " cannot be used", e);
        }
    }

    private synchronized Open opened() throws IOException {
        // Lucene closes its writer after a failure such as a full disk.
        if (open != null && !readOnly && !open.writer().isOpen()) {
            close();
        }
        if (open == null && readOnly) {
            if (committedStamp().isEmpty()) {
                throw new Unavailable("the index in " + folder + " is missing or damaged; 'serve' builds it again");
            }
            Directory directory = FSDirectory.open(folder);
            open = new Open(directory, null, new SearcherManager(directory, null));
        }
        if (open == null) {
            try {
                open = openFolder();
            } catch (CorruptIndexException
                    | IndexFormatTooOldException
                    | IndexFormatTooNewException
                    | EOFException
                    | NoSuchFileException e) {
                // An index without a stamp is rebuilt from the ledger.
                drop();
                open = openFolder();
            }
        }
        return open;
    }

    private Open openFolder() throws IOException {
        Directory directory = FSDirectory.open(folder);
        IndexWriter writer = null;
        try {
            writer = new IndexWriter(directory, writing());
            return new Open(directory, writer, new SearcherManager(writer, null));
        } catch (IOException | RuntimeException e) {
            IOUtils.closeWhileHandlingException(writer, directory);
            throw e;
        }
    }

    /** Building the graph of vectors is most of the index's work, and every merge does it again. */
    private static IndexWriterConfig writing() {
        KnnVectorsFormat graph = new Lucene99HnswVectorsFormat(GRAPH_LINKS, GRAPH_BEAM);
        return new IndexWriterConfig(new WhitespaceAnalyzer())
                .setCommitOnClose(false)
                // In a load, each entry is written twice: without its vector, and then with it.
                .setMergePolicy(new TieredMergePolicy()
                        .setDeletesPctAllowed(50)
                        .setForceMergeDeletesPctAllowed(0)
                        // Each segment is searched by itself.
                        .setSegmentsPerTier(4)
                        .setFloorSegmentMB(0.5))
                .setCodec(new Lucene912Codec() {
                    @Override
                    public KnnVectorsFormat getKnnVectorsFormatForField(String field) {
                        return graph;
                    }
                });
    }
}
