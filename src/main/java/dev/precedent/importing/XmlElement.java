package dev.precedent.importing;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** An element of one item of an XML export. */
record XmlElement(String name, Map<String, String> attributes, String text, List<XmlElement> children) {
    /** The elements at a path such as "comments/comment". */
    Stream<XmlElement> all(String path) {
        String[] steps = path.split("/", 2);
        Stream<XmlElement> named = children.stream().filter(child -> child.name.equals(steps[0]));
        return steps.length == 1 ? named : named.flatMap(child -> child.all(steps[1]));
    }

    Optional<XmlElement> first(String path) {
        return all(path).findFirst();
    }

    /** Empty if there is no such element. */
    String text(String path) {
        return first(path).map(XmlElement::text).orElse("");
    }

    String attribute(String key) {
        return attributes.getOrDefault(key, "");
    }
}
