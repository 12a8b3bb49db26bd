package dev.precedent.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Pem;
import dev.precedent.common.Secret;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** Settings under {@code precedent.database}; with a URL, PostgreSQL takes SQLite's place. */
public record DatabaseSettings(
        @DefaultValue("") Secret url,
        @DefaultValue("") String user,
        @DefaultValue("") Secret password,
        @DefaultValue("") String ca) {
    private static final Pattern ADDRESS =
            Pattern.compile("(?:jdbc:)?postgres(?:ql)?://(?:([^:@/?]*)(?::([^@/?]*))?@)?([^@/?]+/[^@/?]+)(\\?.*)?");

    public DatabaseSettings {
        if (url.isSet() && !ADDRESS.matcher(url.value()).matches()) {
            throw new InvalidInput(
                    "PRECEDENT_DATABASE_URL must be an address such as postgresql://host:5432/database; give the password as PRECEDENT_DATABASE_PASSWORD");
        }
        Pem.requireFile(ca, "PRECEDENT_DATABASE_CA");
    }

    public static DatabaseSettings at(String url) {
        return new DatabaseSettings(new Secret(url), "", new Secret(""), "");
    }

    public boolean isSet() {
        return url.isSet();
    }

    /** Host, port and database, which is all of the URL that may be shown. */
    public String place() {
        return part(3);
    }

    String jdbcUrl() {
        return "jdbc:postgresql://" + place() + part(4);
    }

    /** The driver's properties for signing in. */
    Map<String, String> credentials() {
        Map<String, String> given = new HashMap<>();
        given.put("user", user.isBlank() ? decoded(part(1)) : user.strip());
        given.put("password", password.isSet() ? password.value() : decoded(part(2)));
        given.put("sslrootcert", ca);
        given.put("sslmode", ca.isEmpty() ? "" : "verify-full");
        given.values().removeIf(String::isEmpty);
        return given;
    }

    private String part(int group) {
        Matcher address = ADDRESS.matcher(url.value());
        return address.matches() ? requireNonNullElse(address.group(group), "") : "";
    }

    /** A plus is no space here, and a percent sign that starts no escape is itself. */
    private static String decoded(String part) {
        return URLDecoder.decode(part.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }
}
