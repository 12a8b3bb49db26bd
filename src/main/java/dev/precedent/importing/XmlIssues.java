package dev.precedent.importing;

import dev.precedent.common.Excerpt;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Turns an item of Jira's XML export into an issue in the shape of its REST API. */
final class XmlIssues {
    /** The id of "Unresolved" and "Unassigned". */
    private static final String NOBODY = "-1";

    private XmlIssues() {}

    static ObjectNode read(XmlElement item) {
        ObjectNode issue = Json.object()
                .put("key", item.text("key"))
                .put("id", item.first("key").map(key -> key.attribute("id")).orElse(""));
        ObjectNode fields = issue.putObject("fields")
                .put("summary", item.text("summary"))
                .put("description", html(item.text("description")));
        Map.of("created", "created", "updated", "updated", "resolved", "resolutiondate")
                .forEach((element, field) -> fields.put(field, time(item.text(element), element)));
        fields.putObject("status")
                .put("name", item.text("status"))
                .putObject("statusCategory")
                .put(
                        "key",
                        item.first("statusCategory")
                                .map(category -> category.attribute("key"))
                                .orElse(""));
        item.first("resolution")
                .filter(found -> !found.attribute("id").equals(NOBODY))
                .ifPresent(found -> fields.putObject("resolution").put("name", found.text()));
        item.first("security")
                .ifPresent(level -> fields.putObject("security")
                        .put("id", level.attribute("id"))
                        .put("name", level.text()));
        Stream.of("reporter", "assignee")
                .forEach(role ->
                        item.first(role).flatMap(XmlIssues::person).ifPresent(person -> fields.set(role, person)));
        item.all("version")
                .forEach(version ->
                        fields.withArrayProperty("versions").addObject().put("name", version.text()));
        item.all("fixVersion")
                .forEach(version ->
                        fields.withArrayProperty("fixVersions").addObject().put("name", version.text()));
        item.all("labels/label").map(XmlElement::text).forEach(fields.putArray("labels")::add);
        item.all("issuelinks/issuelinktype").forEach(type -> links(type, fields.withArrayProperty("issuelinks")));
        item.all("customfields/customfield")
                .filter(field -> field.attribute("key").endsWith(":sd-customer-organizations"))
                .flatMap(field -> field.all("customfieldvalues/customfieldvalue"))
                .map(XmlElement::text)
                .forEach(name -> fields.withArrayProperty("customfield_0")
                        .addObject()
                        .put("id", name)
                        .put("name", name));
        item.all("comments/comment")
                .map(XmlIssues::comment)
                .forEach(fields.putObject("comment").putArray("comments")::add);
        return issue;
    }

    private static ObjectNode comment(XmlElement element) {
        ObjectNode comment = Json.object()
                .put("id", element.attribute("id"))
                .put("created", time(element.attribute("created"), "a comment's time"))
                .put("body", html(element.text()));
        comment.putObject("author").put("name", element.attribute("author"));
        Stream.of("rolelevel", "grouplevel", "level")
                .map(element::attribute)
                .filter(level -> !level.isEmpty())
                .forEach(level -> comment.putObject("visibility").put("value", level));
        return comment;
    }

    private static void links(XmlElement type, ArrayNode links) {
        Map.of("outwardlinks", "outwardIssue", "inwardlinks", "inwardIssue").entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(end -> type.all(end.getKey() + "/issuelink/issuekey").forEach(other -> {
                    ObjectNode link = links.addObject();
                    link.putObject("type")
                            .put("name", type.text("name"))
                            .put(
                                    "outward",
                                    type.first("outwardlinks")
                                            .map(out -> out.attribute("description"))
                                            .orElse(""));
                    link.putObject(end.getValue()).put("key", other.text());
                }));
    }

    private static Optional<ObjectNode> person(XmlElement element) {
        return Stream.of(element.attribute("accountid"), element.attribute("username"), element.text())
                .filter(id -> !id.isEmpty())
                .findFirst()
                .filter(id -> !id.equals(NOBODY))
                .map(id -> Json.object().put("name", id).put("displayName", element.text()));
    }

    /** The export holds rendered HTML, which wiki markup can embed. */
    private static String html(String html) {
        return html.isEmpty() ? "" : "{html}" + html.replace("{", "&#123;") + "{html}";
    }

    private static String time(String text, String what) {
        try {
            return text.isEmpty()
                    ? ""
                    : OffsetDateTime.parse(text, DateTimeFormatter.RFC_1123_DATE_TIME)
                            .toInstant()
                            .toString();
        } catch (DateTimeParseException e) {
            throw new InvalidInput(
                    what + " \"" + Excerpt.of(text, 40) + "\" is not a time such as Thu, 3 Apr 2025 15:07:00 +0200", e);
        }
    }
}
