package dev.precedent.memory;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The things about a customer that rules know how to read and compare. A person may retain facts on any other. */
public enum Topic {
    CONTACT(Group.COMMUNICATION, "prefers %s"),
    LANGUAGE(Group.COMMUNICATION, "prefers to write in %s"),
    OPT_OUT(Group.COMMUNICATION, "has asked for no %s"),
    TIME_ZONE(Group.COMMUNICATION, "is in the time zone %s"),
    TIER(Group.ACCOUNT, "is on the %s tier"),
    SLA(Group.COMMUNICATION, "has an SLA of %s"),
    SEATS(Group.ACCOUNT, "has %s seats"),
    RENEWAL(Group.ACCOUNT, "renews %s"),
    VERSION(Group.SET_UP, "runs version %s"),
    HOSTING(Group.SET_UP, "is hosted %s"),
    SYSTEM(Group.SET_UP, "runs on %s"),
    DATABASE(Group.SET_UP, "uses %s"),
    SIGN_IN(Group.SET_UP, "signs in through %s"),
    /** Browsers, phones and proxies, of which a customer has many. */
    USES(Group.SET_UP, "uses %s");

    public enum Group {
        COMMUNICATION,
        ACCOUNT,
        SET_UP
    }

    static final String NOT = "not ";

    private final Group group;
    private final String phrase;

    Topic(Group group, String phrase) {
        this.group = group;
        this.phrase = phrase;
    }

    public static Optional<Topic> of(@Nullable String id) {
        return Stream.of(values()).filter(topic -> topic.id().equals(id)).findFirst();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Group group() {
        return group;
    }

    String sentence(String customer, String value) {
        return customer + " "
                + (this == CONTACT && value.startsWith(NOT)
                        ? "does not want to be contacted by " + value.substring(NOT.length())
                        : phrase.formatted(value))
                + ".";
    }
}
