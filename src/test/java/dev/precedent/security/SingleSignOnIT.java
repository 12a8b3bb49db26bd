package dev.precedent.security;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpServer;
import dev.precedent.common.Json;
import dev.precedent.support.TestHub;
import dev.precedent.support.Visitor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.web.util.UriComponentsBuilder;

/** Against a small OpenID Connect provider on loopback, which signs real tokens. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SingleSignOnIT {
    private HttpServer provider;
    private String issuer;
    private RSAKey key;
    private TestHub hub;
    private volatile String idToken;

    @BeforeAll
    void start(@TempDir Path data) throws IOException, JOSEException {
        key = new RSAKeyGenerator(2048).keyID("one").generate();
        provider = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        issuer = "http://127.0.0.1:" + provider.getAddress().getPort();
        provider.createContext("/", exchange -> {
            try (exchange) {
                Object reply =
                        switch (exchange.getRequestURI().getPath()) {
                            case "/keys" -> new JWKSet(key).toJSONObject();
                            case "/token" -> Map.of("access_token", "a", "token_type", "Bearer", "id_token", idToken);
                            default ->
                                Map.of(
                                        "issuer",
                                        issuer,
                                        "authorization_endpoint",
                                        issuer + "/authorize",
                                        "token_endpoint",
                                        issuer + "/token",
                                        "jwks_uri",
                                        issuer + "/keys",
                                        "subject_types_supported",
                                        List.of("public"),
                                        "response_types_supported",
                                        List.of("code"));
                        };
                exchange.getResponseHeaders().set("Content-Type", "application/json");
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write(Json.write(reply).getBytes(UTF_8));
            }
        });
        provider.start();
        hub = new TestHub(data)
                .set("access.oidc.issuer", issuer)
                .set("access.oidc.client-id", "precedent")
                .set("access.oidc.client-secret", "secret")
                .set("access.oidc.admins", "lead@example.com")
                .set("access.oidc.agents", "support")
                .start();
    }

    @AfterAll
    void stop() {
        hub.close();
        provider.stop(0);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            support, kim@example.com,  true,  precedent, /,                       200, 403
            sales,   lead@example.com, true,  precedent, /,                       200, 200
            sales,   lead@example.com, false, precedent, /sign-in?error=role,     302, 302
            sales,   kim@example.com,  true,  precedent, /sign-in?error=role,     302, 302
            support, kim@example.com,  true,  another,   /sign-in?error=provider, 302, 302
            """)
    void aGroupOrAVerifiedAddressGivesTheRole(
            String group, String address, boolean verified, String audience, String landing, int overview, int access)
            throws JOSEException {
        Visitor person = new Visitor(hub);
        assertThat(person.get("/sign-in").body()).contains("/sign-in/team");
        Map<String, String> asked = UriComponentsBuilder.fromUriString(
                        Visitor.location(person.get(Visitor.location(person.get("/sign-in/team")))))
                .build()
                .getQueryParams()
                .toSingleValueMap();
        SignedJWT token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256).keyID("one").build(),
                new JWTClaimsSet.Builder()
                        .issuer(issuer)
                        .subject("u1")
                        .audience(audience)
                        .issueTime(Date.from(Instant.now()))
                        .expirationTime(Date.from(Instant.now().plusSeconds(300)))
                        .claim("nonce", asked.get("nonce"))
                        .claim("groups", List.of(group))
                        .claim("email", address)
                        .claim("email_verified", verified)
                        .build());
        token.sign(new RSASSASigner(key));
        idToken = token.serialize();

        assertThat(Visitor.location(person.get(asked.get("redirect_uri") + "?code=c&state=" + asked.get("state"))))
                .isEqualTo(landing);

        assertThat(person.get("/").statusCode()).isEqualTo(overview);
        assertThat(person.get("/access").statusCode()).isEqualTo(access);
    }
}
