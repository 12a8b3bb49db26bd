package dev.precedent.theme;

import static java.util.stream.Collectors.groupingBy;

import dev.precedent.common.Excerpt;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.NotFound;
import dev.precedent.ledger.Ledger;
import dev.precedent.ticket.Labels;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The list of themes. Every change has the complaints tagged again. */
@Component
public final class Themes {
    private final Ledger ledger;
    private final Complaints complaints;
    private final Clock clock;

    Themes(Ledger ledger, Complaints complaints, Clock clock) {
        this.ledger = ledger;
        this.complaints = complaints;
        this.clock = clock;
    }

    public List<Theme> all() {
        return select("1 = ?", 1);
    }

    /** By its label or an alias. */
    public Optional<Theme> find(String label) {
        return select("id = (select theme_id from theme_label where label = ?)", Labels.of(label)).stream()
                .findFirst();
    }

    public Theme require(String label) {
        return find(label).orElseThrow(() -> new NotFound("There is no theme " + Excerpt.of(label, 80) + "."));
    }

    /** Adds a theme or approves a proposed one; a description, if given, replaces the one that it has. */
    public Theme approve(String label, @Nullable String description, String by) {
        return change(() -> {
            Theme theme =
                    find(label).orElseGet(() -> add(Theme.requireLabel(label, "label"), Theme.Standing.APPROVED, ""));
            decide(theme, Theme.Standing.APPROVED, by);
            if (description != null) {
                ledger.update(
                        "update theme set description = ? where id = ?", Excerpt.of(description, 500), theme.id());
            }
            return theme.label();
        });
    }

    public Theme reject(String label, String by) {
        return change(() -> {
            decide(require(label), Theme.Standing.REJECTED, by);
            return label;
        });
    }

    /** The old label stays as an alias. */
    public Theme rename(String label, @Nullable String to, String by) {
        String renamed = Theme.requireLabel(to, "label");
        return change(() -> {
            Theme theme = require(label);
            if (find(renamed).filter(other -> other.id() != theme.id()).isPresent()) {
                throw new InvalidInput(renamed + " already names another theme; merge the two instead");
            }
            ledger.update("insert into theme_label values (?, ?) on conflict do nothing", renamed, theme.id());
            ledger.update("update theme set label = ? where id = ?", renamed, theme.id());
            decide(theme, theme.state(), by);
            return renamed;
        });
    }

    /** The first theme's tickets go to the second, and its labels stay as aliases. */
    public Theme merge(String label, @Nullable String into, String by) {
        return change(() -> {
            Theme from = require(label);
            Theme to = require(Theme.requireLabel(into, "into"));
            if (to.state() != Theme.Standing.APPROVED) {
                throw new InvalidInput(to.label() + " is not approved; approve it before merging into it");
            }
            if (from.id() != to.id()) {
                ledger.update("update theme_label set theme_id = ? where theme_id = ?", to.id(), from.id());
                complaints.move(from, to);
                ledger.update("delete from theme where id = ?", from.id());
                decide(to, to.state(), by);
            }
            return to.label();
        });
    }

    Theme add(String label, Theme.Standing state, String description) {
        long id = ledger.count(
                "insert into theme (label, state, description, changed_at) values (?, ?, ?, ?) returning id",
                label,
                state.name(),
                description,
                clock.millis());
        ledger.update("insert into theme_label values (?, ?)", label, id);
        return require(label);
    }

    private Theme change(Supplier<String> change) {
        return ledger.write(() -> {
            Theme changed = require(change.get());
            complaints.tagAllAgain();
            return changed;
        });
    }

    private void decide(Theme theme, Theme.Standing state, String by) {
        ledger.update(
                "update theme set state = ?, decided_by = ?, changed_at = ? where id = ?",
                state.name(),
                by,
                clock.millis(),
                theme.id());
    }

    private List<Theme> select(String condition, Object value) {
        Map<Long, List<String>> aliases = ledger
                .sql(
                        "select theme_id, label from theme_label where label not in (select label from theme) order by label")
                .query((row, n) -> Map.entry(row.getLong(1), row.getString(2)))
                .list()
                .stream()
                .collect(groupingBy(Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
        return ledger.sql("select * from theme where " + condition + " order by label")
                .param(value)
                .query((row, n) -> new Theme(
                        row.getLong("id"),
                        row.getString("label"),
                        Theme.Standing.valueOf(row.getString("state")),
                        row.getString("description"),
                        aliases.getOrDefault(row.getLong("id"), List.of()),
                        row.getString("decided_by"),
                        Instant.ofEpochMilli(row.getLong("changed_at"))))
                .list();
    }
}
