package dev.precedent.support;

import dev.precedent.common.Secret;
import dev.precedent.ledger.DatabaseSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** The operating system's PostgreSQL, or the one in -Dpostgres. */
public final class RealPostgres extends Server {
    public static final RealPostgres SERVER = new RealPostgres();
    private final Path programs = Optional.ofNullable(System.getProperty("postgres"))
            .map(Path::of)
            .orElseGet(() -> unchecked(() -> {
                try (Stream<Path> versions = Files.list(Path.of("/usr/lib/postgresql"))) {
                    return versions.max(Comparator.naturalOrder()).orElseThrow().resolve("bin");
                }
            }));
    private final AtomicInteger databases = new AtomicInteger();

    private RealPostgres() {
        super("postgres");
        write("key.pem", TestCertificate.SERVERS.key());
        write("certificate.pem", TestCertificate.SERVERS.certificate());
        write("hba.conf", "hostssl all all 127.0.0.1/32 scram-sha-256\n");
        run(unprivileged(
                programs.resolve("initdb").toString(),
                "-D",
                "data",
                "-U",
                "hub",
                "--pwfile",
                write("password", PASSWORD),
                "-E",
                "UTF8",
                "--no-locale",
                "--no-sync"));
    }

    /** For a new, empty database. */
    @Override
    public Map<String, String> settings() {
        DatabaseSettings database = database();
        return Map.of(
                "database.url",
                database.url().value(),
                "database.user",
                database.user(),
                "database.password",
                PASSWORD,
                "database.ca",
                database.ca());
    }

    /** A new, empty one. */
    public DatabaseSettings database() {
        start();
        String name = "desk" + databases.incrementAndGet();
        unchecked(() -> execute("create database " + name));
        return new DatabaseSettings(
                new Secret("postgresql://127.0.0.1:" + port + "/" + name),
                "hub",
                new Secret(PASSWORD),
                TestCertificate.SERVERS.file().toString());
    }

    public boolean execute(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(
                        "jdbc:postgresql://127.0.0.1:" + port + "/postgres", "hub", PASSWORD);
                var statement = connection.createStatement()) {
            return statement.execute(sql);
        }
    }

    @Override
    protected ProcessBuilder command() {
        // A killed server's process may linger unreaped, and would seem to hold this lock.
        unchecked(() -> Files.deleteIfExists(home.resolve("data/postmaster.pid")));
        return unprivileged(
                programs.resolve("postgres").toString(),
                "-D",
                "data",
                "-h",
                "127.0.0.1",
                "-p",
                Integer.toString(port),
                "-k",
                "",
                "-l",
                "--ssl_key_file=" + home.resolve("key.pem"),
                "--ssl_cert_file=" + home.resolve("certificate.pem"),
                "--hba_file=" + home.resolve("hba.conf"));
    }

    @Override
    protected void probe() throws SQLException {
        execute("select 1");
    }
}
