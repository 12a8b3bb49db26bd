package dev.precedent.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import org.springframework.util.FileSystemUtils;

/** A self-signed certificate for 127.0.0.1, made for this run. */
public record TestCertificate(String key, String certificate, Path file) {
    public static final TestCertificate SERVERS = make();

    public static TestCertificate make() {
        return Server.unchecked(() -> {
            Path folder = Files.createTempDirectory("precedent-certificate");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> FileSystemUtils.deleteRecursively(folder.toFile())));
            Path store = folder.resolve("store.p12");
            assertThat(new ProcessBuilder(
                                    Path.of(System.getProperty("java.home"), "bin", "keytool")
                                            .toString(),
                                    "-genkeypair",
                                    "-alias",
                                    "test",
                                    "-keyalg",
                                    "RSA",
                                    "-dname",
                                    "CN=127.0.0.1",
                                    "-ext",
                                    "san=ip:127.0.0.1",
                                    "-storepass",
                                    "unused",
                                    "-keystore",
                                    store.toString())
                            .start()
                            .waitFor())
                    .isZero();
            KeyStore keys = KeyStore.getInstance(store.toFile(), "unused".toCharArray());
            String certificate = pem("CERTIFICATE", keys.getCertificate("test").getEncoded());
            return new TestCertificate(
                    pem(
                            "PRIVATE KEY",
                            keys.getKey("test", "unused".toCharArray()).getEncoded()),
                    certificate,
                    Files.writeString(folder.resolve("ca.pem"), certificate));
        });
    }

    private static String pem(String kind, byte[] bytes) {
        return "-----BEGIN %s-----\n%s\n-----END %s-----\n"
                .formatted(kind, Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(bytes), kind);
    }
}
