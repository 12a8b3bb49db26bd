package dev.precedent.webhook;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.common.Times;
import dev.precedent.release.Announcement;
import dev.precedent.release.Environments;
import dev.precedent.release.Products;
import dev.precedent.ticket.Version;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** GitLab's release events, and its deployments of a version's tag. */
@Component
final class GitLabEvents implements EventReader {
    private final Products products;

    GitLabEvents(Products products) {
        this.products = products;
    }

    @Override
    public Sender sender() {
        return Sender.GITLAB;
    }

    @Override
    public Meaning read(Delivery delivery) {
        JsonNode event = delivery.json();
        return switch (InvalidInput.requireText(Json.firstText(event.path("object_kind")), "object_kind")) {
            case "release" -> release(event);
            case "deployment" -> deployment(event);
            default -> Meaning.ignored("it is neither a release nor a deployment");
        };
    }

    private Meaning release(JsonNode event) {
        String tag = InvalidInput.requireName(Json.firstText(event.path("tag")), "tag");
        Instant released = time(event.path("released_at"));
        Instant created = time(event.path("created_at"));
        boolean historical =
                released != null && created != null && released.isBefore(created.minus(Duration.ofDays(7)));
        String notes = Json.text(event.path("description"));
        return switch (InvalidInput.requireText(Json.firstText(event.path("action")), "action")) {
            case "create" ->
                historical
                        ? Meaning.ignored("it is a historical release, dated long before it was entered")
                        : of(event, Announcement.Kind.SHIPPED, tag, released, notes);
            case "update" -> of(event, Announcement.Kind.EDITED, tag, released, notes);
            case "delete" -> of(event, Announcement.Kind.WITHDRAWN, tag, null, "it was deleted on GitLab");
            default -> Meaning.ignored("it changes nothing that customers have");
        };
    }

    private Meaning deployment(JsonNode event) {
        String ref = Json.text(event.path("ref"));
        if (!Json.text(event.path("status")).equals("success")
                || !Environments.isProduction(requireNonNullElse(
                        Json.firstText(event.path("environment_tier"), event.path("environment")), ""))) {
            return Meaning.ignored("it is not a successful deployment to production");
        }
        return Version.isNumbered(ref)
                ? of(event, Announcement.Kind.SHIPPED, ref, time(event.path("status_changed_at")), "")
                : Meaning.ignored("what was deployed is not a version's tag");
    }

    private Meaning of(JsonNode event, Announcement.Kind kind, String tag, @Nullable Instant at, String text) {
        Optional<String> product = products.owning(
                Products.Product::repositories, Json.text(event.at("/project/path_with_namespace")), tag);
        return product.isEmpty() && products.areSet()
                ? Meaning.ignored("no product under precedent.products has this repository and tag")
                : Meaning.of(Announcement.of(kind, sender().id(), tag, product.orElse(null), at, text));
    }

    /** GitLab writes "2020-11-02 12:55:12 UTC" and "2021-04-28 21:50:00 +0200" as well as ISO 8601. */
    private static @Nullable Instant time(JsonNode field) {
        String text = Json.firstText(field);
        return text == null
                ? null
                : Times.parse(text.replaceFirst(" UTC$", "Z")
                        .replaceFirst(" (?=[+-]\\d)", "")
                        .replace(' ', 'T'));
    }
}
