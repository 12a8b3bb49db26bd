package dev.precedent.release;

import dev.precedent.common.InvalidInput;
import dev.precedent.ticket.Ticket;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The products that share the hub, from {@code precedent.products}. With none set, everything is one product. */
public final class Products {
    /**
     * @param repositories as GitHub and GitLab name them: "owner/name"
     * @param jobs the Jenkins jobs that put it into production
     * @param projects the Jira projects whose versions are its versions
     */
    public record Product(
            @DefaultValue List<String> repositories,
            @DefaultValue List<String> jobs,
            @DefaultValue List<String> projects) {}

    private final Map<String, Product> byName;

    public Products(Map<String, Product> byName) {
        this.byName = new TreeMap<>(byName);
    }

    public boolean areSet() {
        return !byName.isEmpty();
    }

    /** Several products can live in one repository or project; then the version's name says which, as in "reports-v2.3". */
    public Optional<String> owning(Function<Product, List<String>> places, String place, String version) {
        List<String> owners = byName.entrySet().stream()
                .filter(product -> places.apply(product.getValue()).stream().anyMatch(place::equalsIgnoreCase))
                .map(Map.Entry::getKey)
                .toList();
        return owners.stream()
                .filter(name -> owners.size() == 1 || !unprefixed(name, version).equals(version))
                .findFirst();
    }

    /** The product that a caller means, who may have named none. */
    Optional<String> meant(@Nullable String named, String version, List<String> fixedIssues) {
        if (named != null) {
            return byName.keySet().stream()
                    .filter(named::equalsIgnoreCase)
                    .findFirst()
                    .or(() -> Optional.of(named));
        }
        List<String> byIssues = fixedIssues.stream()
                .flatMap(key -> owning(Product::projects, Ticket.projectOf(key), version).stream())
                .distinct()
                .toList();
        return byName.keySet().stream()
                .filter(name -> byName.size() == 1 || !unprefixed(name, version).equals(version))
                .findFirst()
                .or(() -> byIssues.stream().filter(only -> byIssues.size() == 1).findFirst());
    }

    List<String> projectsOf(@Nullable String product) {
        return Stream.ofNullable(product == null ? null : byName.get(product))
                .flatMap(found -> found.projects().stream())
                .map(key -> key.toUpperCase(Locale.ROOT))
                .toList();
    }

    /** "2.3" for the product Reports and the tag "reports@2.3". */
    static String unprefixed(@Nullable String product, String version) {
        return product == null
                ? version
                : version.replaceFirst("(?i)^(?:@[\\w-]+/)?" + Pattern.quote(product) + "[\\s_/@-]+(?=v?\\d)", "");
    }

    /** Whether the project is one product's own. */
    boolean claims(String project) {
        return byName.keySet().stream().anyMatch(name -> projectsOf(name).contains(project));
    }

    /** Where products are set, a caller must mean one of them: a release under a misspelled name would call nobody. */
    public void check(Announcement said) {
        if (areSet()
                && meant(said.product(), said.version(), said.fixedIssues())
                        .filter(byName::containsKey)
                        .isEmpty()) {
            throw new InvalidInput("product must be one of " + String.join(", ", byName.keySet()));
        }
    }
}
