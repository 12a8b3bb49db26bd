package dev.precedent.importing;

import dev.precedent.common.Excerpt;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The header row of a CSV file. Jira repeats a header for each value of a field. */
final class Header {
    /** A column of linked keys, such as "Outward issue link (Duplicate)". */
    record LinkColumn(int position, String type, boolean outward) {}

    private static final Pattern LINK =
            Pattern.compile("(?iu)(.*(?:link|enlace|vínculo|verknüpfung|lien).*?)\\s*\\((.+)\\)(?:[._ ]\\d+)?");
    private static final Pattern OUTWARD =
            Pattern.compile("(?iu)outward|saliente|extern|ausgehend|auswärts|nach außen|sortant");
    private static final Pattern INWARD =
            Pattern.compile("(?iu)inward|entrante|intern|eingehend|einwärts|nach innen|entrant");

    private final List<String> names;
    private final Map<Column, List<Integer>> positions = new EnumMap<>(Column.class);
    private final List<LinkColumn> links = new ArrayList<>();

    Header(List<String> names, Map<String, Column> mapped) {
        this.names = names;
        for (int position = 0; position < names.size(); position++) {
            String name = Row.plain(names.get(position));
            Matcher link = LINK.matcher(Excerpt.head(name, 200));
            Optional<Column> column = Column.of(Excerpt.head(name, 200), mapped);
            if (column.isPresent()) {
                positions
                        .computeIfAbsent(column.get(), found -> new ArrayList<>())
                        .add(position);
            } else if (link.matches()
                    && OUTWARD.matcher(link.group(1)).find()
                            != INWARD.matcher(link.group(1)).find()) {
                links.add(new LinkColumn(
                        position, link.group(2), OUTWARD.matcher(link.group(1)).find()));
            }
        }
    }

    boolean isOfIssues() {
        return has(Column.KEY) && (has(Column.SUMMARY) || has(Column.CREATED));
    }

    boolean isOfCustomers() {
        return !has(Column.KEY)
                && !has(Column.SUMMARY)
                && (has(Column.CUSTOMER_ID) || has(Column.CUSTOMER_NAME) || has(Column.ORGANIZATION))
                && (has(Column.ACCOUNT_VALUE) || has(Column.TIER));
    }

    int recognised() {
        return positions.size();
    }

    boolean has(Column column) {
        return positions.containsKey(column);
    }

    List<Integer> positions(Column column) {
        return positions.getOrDefault(column, List.of());
    }

    List<LinkColumn> links() {
        return links;
    }

    List<String> names() {
        return names;
    }
}
