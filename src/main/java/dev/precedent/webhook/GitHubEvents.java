package dev.precedent.webhook;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.common.Times;
import dev.precedent.release.Announcement;
import dev.precedent.release.Products;
import java.util.Optional;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** GitHub's release events. One release fires several, in any order, so each is judged by the release's own flags. */
@Component
final class GitHubEvents implements EventReader {
    private final Products products;

    GitHubEvents(Products products) {
        this.products = products;
    }

    @Override
    public Sender sender() {
        return Sender.GITHUB;
    }

    @Override
    public Meaning read(Delivery delivery) {
        JsonNode event = delivery.json();
        JsonNode release = event.path("release");
        if (!delivery.event().equals("release") && !(delivery.event().isEmpty() && release.isObject())) {
            return Meaning.ignored("it is not a release event");
        }
        String action = InvalidInput.requireText(Json.firstText(event.path("action")), "action");
        boolean early = release.path("prerelease").asBoolean(false);
        // An unpublished release has become a draft again.
        if (release.path("draft").asBoolean(false) && !action.equals("unpublished")) {
            return Meaning.ignored("the release is a draft");
        }
        String tag = InvalidInput.requireName(Json.firstText(release.path("tag_name")), "release.tag_name");
        Announcement.Kind kind =
                switch (action) {
                    case "created", "published", "released" ->
                        early ? Announcement.Kind.UPCOMING : Announcement.Kind.SHIPPED;
                    case "prereleased" -> Announcement.Kind.UPCOMING;
                    case "edited" -> Announcement.Kind.EDITED;
                    case "unpublished", "deleted" -> early ? null : Announcement.Kind.WITHDRAWN;
                    default -> null;
                };
        Optional<String> product =
                products.owning(Products.Product::repositories, Json.text(event.at("/repository/full_name")), tag);
        if (kind == null) {
            return Meaning.ignored("it changes nothing that customers have");
        }
        if (product.isEmpty() && products.areSet()) {
            return Meaning.ignored("no product under precedent.products has this repository and tag");
        }
        boolean withdrawn = kind == Announcement.Kind.WITHDRAWN;
        String published = Json.firstText(release.path("published_at"));
        return Meaning.of(Announcement.of(
                kind,
                sender().id(),
                tag,
                product.orElse(null),
                withdrawn || published == null ? null : Times.parse(published),
                withdrawn ? "it was " + action + " on GitHub" : Json.text(release.path("body"))));
    }
}
