package dev.precedent.webhook;

import static java.util.stream.Collectors.joining;

import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.release.Announcement;
import dev.precedent.release.Environments;
import dev.precedent.release.Products;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** The Notification plugin's builds. It knows nothing of releases, so the job's name and parameters must say. */
@Component
final class JenkinsEvents implements EventReader {
    private static final Pattern RELEASING = Pattern.compile("(?i)release|publish");
    private static final Pattern ROLLBACK = Pattern.compile("(?i)roll[ _-]?back");
    private static final Pattern TAG = Pattern.compile("(?:.*/)?((?:[\\w-]+[@_-])?v?\\d+(?:\\.\\d+)+[\\w.+-]*)");

    private final Products products;

    JenkinsEvents(Products products) {
        this.products = products;
    }

    @Override
    public Sender sender() {
        return Sender.JENKINS;
    }

    @Override
    public Meaning read(Delivery delivery) {
        JsonNode event = delivery.json();
        JsonNode build = event.path("build");
        String job = InvalidInput.requireText(Json.firstText(event.path("name")), "name");
        String phase = InvalidInput.requireText(Json.firstText(build.path("phase")), "build.phase");
        if (!List.of("COMPLETED", "FINALIZED").contains(phase)
                || !Json.text(build.path("status")).equals("SUCCESS")) {
            return Meaning.ignored("the build has not succeeded");
        }
        Optional<String> withdrawn = parameter(build, "rollbackfrom|withdrawversion");
        Optional<String> named = withdrawn
                .or(() ->
                        parameter(build, "(?:release|app|product|deploy)?version|(?:release|git)?tag(?:name)?|release"))
                .or(() -> Optional.of(TAG.matcher(Json.text(build.at("/scm/branch"))))
                        .filter(Matcher::matches)
                        .map(tag -> tag.group(1)));
        // Where every build is deployed, the build is the version.
        String version = named.orElse("build " + Json.text(build.path("number")));
        Optional<String> product = products.owning(Products.Product::jobs, job, version);
        if (product.isEmpty() && products.areSet()) {
            return Meaning.ignored("no product under precedent.products has this job");
        }
        boolean rollback = withdrawn.isPresent()
                || ROLLBACK.matcher(job).find()
                || parameter(build, "rollback").filter(Boolean::parseBoolean).isPresent();
        Optional<String> environment = parameter(build, "(?:deploy|target)?env(?:ironment)?|stage|target");
        boolean production =
                parameter(build, "dryrun").filter(Boolean::parseBoolean).isEmpty()
                        && environment
                                .map(Environments::isProduction)
                                .orElseGet(() -> product.isPresent()
                                        || Environments.isProduction(job)
                                        || ((RELEASING.matcher(job).find() || rollback)
                                                && !Environments.isEarlier(job)));
        if (!production
                && environment.isEmpty()
                && named.isPresent()
                && job.matches("(?i).*deploy.*")
                && !Environments.isEarlier(job)) {
            throw new InvalidInput(
                    "the job's name does not say whether it deploys to production; give it an ENVIRONMENT parameter, or list it under a product's jobs");
        }
        if (!production) {
            return Meaning.ignored("the build did not go to production");
        }
        if (rollback) {
            String from = withdrawn.orElseThrow(() -> new InvalidInput(
                    "a rollback must name the version that it takes back, in a parameter ROLLBACK_FROM"));
            return Meaning.of(Announcement.of(
                    Announcement.Kind.WITHDRAWN,
                    sender().id(),
                    from,
                    product.orElse(null),
                    time(build),
                    "it was rolled back"));
        }
        return Meaning.of(new Announcement(
                Announcement.Kind.SHIPPED,
                sender().id(),
                version,
                product.orElse(null),
                time(build),
                List.of(),
                list(build, "fixedissues|issues|jira(?:issues|keys)", "[\\s,;]+"),
                list(build, "fixedthemes", "\\s*[,;\\n]\\s*"),
                Stream.concat(
                                parameter(build, "(?:release)?notes|changelog").stream(),
                                Stream.of(Json.text(build.path("notes"))))
                        .collect(joining("\n\n"))));
    }

    /** @param names in lower case, without separators */
    private static Optional<String> parameter(JsonNode build, String names) {
        return build.path("parameters")
                .propertyStream()
                .filter(parameter -> parameter
                        .getKey()
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[\\W_]", "")
                        .matches(names))
                .map(parameter -> parameter.getValue().asString("").strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    private static List<String> list(JsonNode build, String names, String separator) {
        return InvalidInput.names(
                parameter(build, names).stream()
                        .flatMap(Pattern.compile(separator)::splitAsStream)
                        .filter(item -> !item.isEmpty())
                        .toList(),
                "the build's fixes");
    }

    private static @Nullable Instant time(JsonNode build) {
        long millis = build.path("timestamp").asLong(0);
        return millis > 0 ? Instant.ofEpochMilli(millis) : null;
    }
}
