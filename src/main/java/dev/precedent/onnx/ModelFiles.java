package dev.precedent.onnx;

import static java.util.Objects.requireNonNull;

import dev.precedent.common.Causes;
import dev.precedent.common.Hashes;
import dev.precedent.common.InvalidInput;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestInputStream;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Where the model's two files are: in the user's folder, or fetched once, checked and cached. */
final class ModelFiles {
    private static final Logger log = LoggerFactory.getLogger(ModelFiles.class);

    private final EmbeddingSettings settings;
    private final Model model;
    private final Path folder;
    /** Present if the user's folder is used. */
    private final Optional<Path> own;

    private final String name;

    ModelFiles(EmbeddingSettings settings) {
        this.settings = settings;
        this.model = settings.model();
        this.folder = settings.folder().isEmpty() ? cache(settings).resolve(model.title()) : Path.of(settings.folder());
        this.own = Stream.of("model.onnx", "model_quantized.onnx", "onnx/model_quantized.onnx", "onnx/model.onnx")
                .map(folder::resolve)
                .filter(file -> !settings.folder().isEmpty() && Files.isRegularFile(file))
                .findFirst();
        if (!settings.folder().isEmpty()
                && !(own.isPresent() && Files.isRegularFile(folder.resolve("tokenizer.json")))) {
            throw new InvalidInput(
                    "PRECEDENT_EMBEDDING_FOLDER must hold model.onnx and tokenizer.json, but " + folder + " does not");
        }
        this.name = own.map(ModelFiles::sha256).orElse(model.weights.sha256()).substring(0, 16);
    }

    /** Follows the weights, so a copy of the default model in a folder is the same model. */
    String name() {
        return name;
    }

    Path model() throws IOException {
        if (own.isPresent()) {
            return own.get();
        }
        Path weights = fetched(model.weights);
        if (model.graph == null) {
            return weights;
        }
        Path partial = Files.createTempFile(folder, "graph", ".part");
        try (InputStream graph = requireNonNull(ModelFiles.class.getResourceAsStream("/" + model.graph))) {
            Files.copy(graph, partial, StandardCopyOption.REPLACE_EXISTING);
        }
        return Files.move(
                partial,
                folder.resolve("model.onnx"),
                StandardCopyOption.ATOMIC_MOVE,
                StandardCopyOption.REPLACE_EXISTING);
    }

    Path tokenizer() throws IOException {
        return fetched(model.tokenizer);
    }

    private Path fetched(Model.Part part) throws IOException {
        Path file = folder.resolve(part.local());
        String remote = part.remote();
        if (own.isPresent() || (Files.isRegularFile(file) && sha256(file).equals(part.sha256()))) {
            return file;
        }
        log.info("Fetching {} of the embedding model {} from {}, once", remote, model.title(), settings.hub());
        Path partial = Files.createTempFile(Files.createDirectories(folder), "fetch", ".part");
        try {
            int status = download(
                    URI.create(String.join("/", settings.hub(), model.repository, "resolve", model.revision, remote)),
                    partial);
            if (status != 200) {
                throw new IOException(settings.hub() + " answered " + status + " for " + remote);
            }
            if (!sha256(partial).equals(part.sha256())) {
                throw new IOException(remote + " from " + settings.hub() + " does not have the expected SHA-256");
            }
            return Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static int download(URI uri, Path target) throws IOException {
        HttpClient client = HttpClient.newBuilder()
                .followRedirects(HttpClient.Redirect.NORMAL)
                .connectTimeout(Duration.ofSeconds(10))
                .build();
        HttpRequest request =
                HttpRequest.newBuilder(uri).timeout(Duration.ofSeconds(60)).build();
        try {
            // The request's own time-out ends with the headers.
            return client.sendAsync(request, HttpResponse.BodyHandlers.ofFile(target))
                    .get(30, TimeUnit.MINUTES)
                    .statusCode();
        } catch (ExecutionException | TimeoutException e) {
            throw new IOException(uri.getHost() + " cannot be reached: " + Causes.describe(e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("the download was interrupted", e);
        }
    }

    private static Path cache(EmbeddingSettings settings) {
        if (!settings.cache().isEmpty()) {
            return Path.of(settings.cache());
        }
        String shared = System.getenv("XDG_CACHE_HOME");
        return (shared == null || shared.isBlank()
                        ? Path.of(System.getProperty("user.home"), ".cache")
                        : Path.of(shared))
                .resolve("precedent");
    }

    private static String sha256(Path file) {
        try (DigestInputStream in = new DigestInputStream(Files.newInputStream(file), Hashes.sha256())) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(in.getMessageDigest().digest());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
