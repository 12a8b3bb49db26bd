package dev.precedent.ledger;

import dev.precedent.common.Causes;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Secret;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;

/** The folder with the ledger and the embedded index. One process at a time owns it; others may add to its inbox. */
public final class DataFolder implements AutoCloseable {
    private final Path path;
    private final @Nullable FileChannel lock;
    private final boolean owned;

    private DataFolder(Path path, @Nullable FileChannel lock, boolean owned) {
        this.path = path;
        this.lock = lock;
        this.owned = owned;
    }

    /** Opens the folder, and takes ownership if nobody has it. */
    public static DataFolder open(Path folder) {
        Path path = folder.toAbsolutePath().normalize();
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new InvalidInput("the data folder " + path + " is a file; name a folder with --data");
        }
        try {
            Files.createDirectories(path, ownerOnly("rwx------"));
            FileChannel lock =
                    FileChannel.open(path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            return new DataFolder(path, lock, acquire(lock));
        } catch (IOException e) {
            throw new InvalidInput("cannot write to the data folder " + path + ": " + Causes.describe(e), e);
        }
    }

    /** The folder as it is, without a claim on it. */
    public static DataFolder visit(Path folder) {
        return new DataFolder(folder.toAbsolutePath().normalize(), null, false);
    }

    public static boolean holdsLedger(Path folder) {
        return Files.exists(visit(folder).ledgerFile());
    }

    private static boolean acquire(FileChannel lock) throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    public boolean owned() {
        return owned;
    }

    /** Whether the process that owned the folder when we opened it has gone. */
    public boolean abandoned() {
        try {
            return !owned && lock != null && acquire(lock);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Path path() {
        return path;
    }

    public Path ledgerFile() {
        return path.resolve("ledger.db");
    }

    public Path index() {
        return path.resolve("index");
    }

    /** An index that nothing keeps up would hold on to erased text. It can always be built again. */
    public void deleteIndex() {
        try {
            FileSystemUtils.deleteRecursively(index());
            FileSystemUtils.deleteRecursively(path.resolve("index-next"));
        } catch (IOException e) {
            throw new InvalidInput("cannot delete the unused index in " + path + ": " + Causes.describe(e), e);
        }
    }

    /** A ledger that lies unused is out of reach of erasure, and could be backed up by mistake. */
    public void refuseSecondLedger(DatabaseSettings database) {
        if (database.isSet() && holdsLedger(path)) {
            throw new InvalidInput(
                    "PRECEDENT_DATABASE_URL is set, but " + path
                            + " holds a SQLite ledger. Move the desk with 'backup' and 'restore', naming an empty folder with --data, and then delete the old folder");
        }
    }

    public Path tokenFile() {
        return path.resolve("api-token");
    }

    /** The admin token kept in this folder, made on first use. */
    public Secret token() {
        try {
            if (!Files.exists(tokenFile()) || Files.readString(tokenFile()).isBlank()) {
                byte[] random = new byte[32];
                new SecureRandom().nextBytes(random);
                Files.deleteIfExists(tokenFile());
                Files.createFile(tokenFile(), ownerOnly("rw-------"));
                Files.writeString(tokenFile(), HexFormat.of().formatHex(random) + "\n");
            }
            return new Secret(Files.readString(tokenFile()));
        } catch (IOException e) {
            throw new InvalidInput("cannot keep the API token in " + tokenFile() + ": " + Causes.describe(e), e);
        }
    }

    private static FileAttribute<?>[] ownerOnly(String permissions) {
        return FileSystems.getDefault().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
                }
                : new FileAttribute<?>[0];
    }

    @Override
    public void close() {
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
