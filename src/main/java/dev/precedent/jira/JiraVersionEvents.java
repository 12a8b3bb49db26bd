package dev.precedent.jira;

import static dev.precedent.jira.JiraHttp.api;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.release.Announcement;
import dev.precedent.release.Products;
import dev.precedent.ticket.Version;
import dev.precedent.webhook.Delivery;
import dev.precedent.webhook.EventReader;
import dev.precedent.webhook.Meaning;
import dev.precedent.webhook.Sender;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Jira's events for a version that is released or unreleased. They list no issues, and name the project only by its number. */
@Component
final class JiraVersionEvents implements EventReader {
    private final JiraSettings settings;
    private final JiraHttp http;
    private final JiraSite site;
    private final JiraScope scope;
    private final Products products;

    JiraVersionEvents(JiraSettings settings, JiraHttp http, JiraSite site, JiraScope scope, Products products) {
        this.settings = settings;
        this.http = http;
        this.site = site;
        this.scope = scope;
        this.products = products;
    }

    @Override
    public Sender sender() {
        return Sender.JIRA;
    }

    @Override
    public Meaning read(Delivery delivery) {
        JsonNode event = delivery.json();
        String name = InvalidInput.requireName(Json.firstText(event.at("/version/name")), "version.name");
        String id = Json.text(event.at("/version/projectId"));
        Optional<String> project = projectKey(id);
        Optional<String> product = products.owning(Products.Product::projects, project.orElse(id), name);
        if (project.filter(key -> !scope.reads(key)).isPresent() || (product.isEmpty() && products.areSet())) {
            return Meaning.ignored("the version's project is not read, or belongs to no product");
        }
        long millis = event.path("timestamp").asLong(0);
        Instant at = millis > 0 ? Instant.ofEpochMilli(millis) : delivery.received();
        if (Json.text(event.path("webhookEvent")).endsWith("unreleased")) {
            return Meaning.of(Announcement.of(
                    Announcement.Kind.WITHDRAWN,
                    sender().id(),
                    name,
                    product.orElse(null),
                    at,
                    "it was unreleased in Jira"));
        }
        if (!Version.isNumbered(name) && name.matches("(?i).*\\b(?:sprint|backlog|iteration|week)\\b.*")) {
            return Meaning.ignored("nobody can upgrade to a sprint");
        }
        return Meaning.of(new Announcement(
                Announcement.Kind.SHIPPED,
                sender().id(),
                name,
                product.orElse(null),
                at,
                project.stream().toList(),
                List.of(),
                List.of(),
                Json.text(event.at("/version/description"))));
    }

    private Optional<String> projectKey(String id) {
        if (!settings.isSet() || !id.matches("\\d{1,18}")) {
            return Optional.empty();
        }
        Optional<String> key = http.find(api("project/%s", id)).map(project -> Json.text(project.path("key")));
        if (key.isEmpty()) {
            site.verify();
        }
        return key;
    }
}
