package dev.precedent.ledger;

import dev.precedent.common.Causes;
import dev.precedent.common.InvalidInput;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationInfoService;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/** The ledger's tables, which the files in db/migration create and change. */
record Schema(DataSource database, String place, String serial, String blob) {
    /** @throws InvalidInput if a later release has been here; nothing is written */
    void refuseNewer() {
        if (guarded(() -> Stream.of(flyway().load().info().applied())
                .anyMatch(step -> !step.getState().isResolved() && step.getVersion() != null))) {
            throw new InvalidInput(place + " was written by a newer release of Precedent; use that release");
        }
    }

    void migrate() {
        guarded(() -> flyway().load().migrate());
    }

    void migrateTo(int version) {
        guarded(() -> flyway().target(Integer.toString(version)).load().migrate());
    }

    /** 0 if there are no tables yet. */
    int version() {
        return latest(MigrationInfoService::applied);
    }

    /** The version that this release migrates to. */
    int latest() {
        return latest(MigrationInfoService::all);
    }

    private int latest(Function<MigrationInfoService, MigrationInfo[]> steps) {
        return guarded(() -> Stream.of(steps.apply(flyway().load().info()))
                .flatMap(step -> Stream.ofNullable(step.getVersion()))
                .mapToInt(version -> version.getMajor().intValue())
                .max()
                .orElse(0));
    }

    private FluentConfiguration flyway() {
        return Flyway.configure().dataSource(database).placeholders(Map.of("serial", serial, "blob", blob));
    }

    private <T> T guarded(Supplier<T> work) {
        try {
            return work.get();
        } catch (FlywayException e) {
            throw new InvalidInput("cannot open the ledger " + place + ": " + Causes.describe(e), e);
        }
    }
}
