package dev.precedent.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.jsoup.Jsoup;

/** Somebody at the console who keeps cookies, runs no script and follows no redirect. */
public final class Visitor {
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .cookieHandler(new CookieManager())
            .build();
    private final String url;
    private String csrf;

    public Visitor(TestHub hub) {
        this.url = hub.url();
    }

    public Visitor signIn(String token) {
        assertThat(post("/sign-in", "token=" + token).statusCode()).isEqualTo(303);
        return this;
    }

    public HttpResponse<String> get(String path) {
        return send(request(path).GET());
    }

    public HttpResponse<String> post(String path, String form) {
        return send("POST", path, form);
    }

    public HttpResponse<String> send(String method, String path, String form) {
        csrf = csrf != null
                ? csrf
                : Jsoup.parse(get("/sign-in").body())
                        .selectFirst("[name=_csrf]")
                        .val();
        return send(form(method, path, form).header("X-XSRF-TOKEN", csrf));
    }

    /** As another site could make their browser do. */
    public HttpResponse<String> forge(String path, String form) {
        return send(form("POST", path, form));
    }

    public static String location(HttpResponse<?> response) {
        return response.headers().firstValue("Location").orElse("");
    }

    private HttpRequest.Builder form(String method, String path, String form) {
        return request(path)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .method(method, HttpRequest.BodyPublishers.ofString(form));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(path.startsWith("/") ? url + path : path))
                .header("Accept", "text/html,*/*");
    }

    private HttpResponse<String> send(HttpRequest.Builder request) {
        try {
            return http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
