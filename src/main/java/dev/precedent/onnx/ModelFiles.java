package dev.precedent.onnx;

import dev.precedent.common.Causes;
import dev.precedent.common.Hashes;
import dev.precedent.common.InvalidInput;
import java.io.IOException;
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
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Where the model's two files are: in the user's folder, or fetched once, checked and cached. */
final class ModelFiles {
    private static final Logger log = LoggerFactory.getLogger(ModelFiles.class);
    private static final String NAME = "all-MiniLM-L6-v2";
    private static final String REVISION = "/Xenova/" + NAME + "/resolve/751bff37182d3f1213fa05d7196b954e230abad9/";
    private static final String MODEL_SHA256 = "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1";
    private static final String TOKENIZER_SHA256 = "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0";

    private final EmbeddingSettings settings;
    private final Path model;
    private final Path tokenizer;
    private final String name;

    ModelFiles(EmbeddingSettings settings) {
        this.settings = settings;
        Path folder = settings.folder().isEmpty() ? cache(settings).resolve(NAME) : Path.of(settings.folder());
        this.model = Stream.of("model.onnx", "model_quantized.onnx", "onnx/model_quantized.onnx", "onnx/model.onnx")
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst()
                .orElse(folder.resolve("model.onnx"));
        this.tokenizer = folder.resolve("tokenizer.json");
        if (!settings.folder().isEmpty() && !(Files.isRegularFile(model) && Files.isRegularFile(tokenizer))) {
            throw new InvalidInput(
                    "PRECEDENT_EMBEDDING_FOLDER must hold model.onnx and tokenizer.json, but " + folder + " does not");
        }
        this.name = (settings.folder().isEmpty() ? MODEL_SHA256 : sha256(model)).substring(0, 16);
    }

    /** Follows the weights, so a copy of the default model in a folder is the same model. */
    String name() {
        return name;
    }

    Path model() throws IOException {
        return fetched(model, "onnx/model_quantized.onnx", MODEL_SHA256);
    }

    Path tokenizer() throws IOException {
        return fetched(tokenizer, "tokenizer.json", TOKENIZER_SHA256);
    }

    private Path fetched(Path file, String remote, String expected) throws IOException {
        if (!settings.folder().isEmpty()
                || (Files.isRegularFile(file) && sha256(file).equals(expected))) {
            return file;
        }
        log.info("Fetching {} of the embedding model {} from {}, once", remote, NAME, settings.hub());
        Path partial = Files.createTempFile(Files.createDirectories(file.getParent()), "fetch", ".part");
        try {
            int status = download(URI.create(settings.hub() + REVISION + remote), partial);
            if (status != 200) {
                throw new IOException(settings.hub() + " answered " + status + " for " + remote);
            }
            if (!sha256(partial).equals(expected)) {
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
                    .get(10, TimeUnit.MINUTES)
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
