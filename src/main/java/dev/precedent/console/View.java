package dev.precedent.console;

import static java.util.stream.Collectors.joining;

import dev.precedent.access.Ability;
import dev.precedent.access.Caller;
import dev.precedent.mode.Mode;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What every page knows.
 *
 * @param caller absent on the sign-in page
 * @param message what the last form did
 * @param jira the address of Jira, or empty
 * @param demo whether that Jira is the simulated one
 */
public record View(
        @Nullable Caller caller,
        String path,
        String query,
        String csrf,
        @Nullable Message message,
        Mode mode,
        boolean paused,
        String jira,
        boolean demo) {
    public record Message(String text, boolean error) implements Serializable {}

    public record Section(String path, String title) {}

    public List<Section> sections() {
        return Stream.of(
                        new Section("/", "Overview"),
                        new Section("/resolve", "Resolve"),
                        new Section("/customers", "Customers"),
                        new Section("/callbacks", "Callbacks"),
                        new Section("/releases", "Releases"),
                        new Section("/conversations", "Conversations"),
                        new Section("/playbook", "Playbook"),
                        new Section("/themes", "Themes"),
                        new Section("/activity", "Activity"),
                        new Section("/access", "Access"))
                .filter(section -> isAdmin() || !section.path().equals("/access"))
                .toList();
    }

    public boolean isIn(Section section) {
        return section.path().equals("/")
                ? path.equals("/")
                : path.startsWith(section.path().replaceFirst("s$", ""));
    }

    public boolean canWork() {
        return caller != null && caller.can(Ability.WORK);
    }

    public boolean isAdmin() {
        return caller != null && caller.can(Ability.ADMINISTER);
    }

    /** This page, to come back to after a form. */
    public String here() {
        return path + (query.isEmpty() ? "" : "?" + query);
    }

    /** This page, with one parameter changed. */
    public String with(String name, Object value) {
        return path + "?"
                + Stream.concat(
                                Stream.of(query.split("&", -1))
                                        .filter(pair -> !pair.isEmpty() && !pair.startsWith(name + "=")),
                                Stream.of(name + "=" + Show.encoded(value.toString())))
                        .collect(joining("&"));
    }
}
