package dev.precedent.common;

import java.net.URI;
import java.net.URISyntaxException;

/** Checks the addresses in the settings. */
public final class Urls {
    private Urls() {}

    /** An http or https address without its trailing slash; empty stays empty. */
    public static String base(String value, String setting) {
        String url = value.strip().replaceAll("/+$", "");
        if (url.isEmpty()) {
            return url;
        }
        String advice = setting + " must be an address such as https://host or http://host:port/path";
        URI uri;
        try {
            uri = new URI(url);
        } catch (URISyntaxException e) {
            // The parser's message repeats the value, which may hold a password.
            throw new InvalidInput(advice);
        }
        if (uri.getRawUserInfo() != null) {
            throw new InvalidInput(setting + " must not hold a user or password");
        }
        boolean web = "http".equals(uri.getScheme()) || "https".equals(uri.getScheme());
        if (!web || uri.getHost() == null || uri.getRawQuery() != null || uri.getRawFragment() != null) {
            throw new InvalidInput(advice);
        }
        return url;
    }
}
