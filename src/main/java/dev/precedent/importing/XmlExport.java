package dev.precedent.importing;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.Causes;
import dev.precedent.common.Excerpt;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Jira's XML (RSS) export, one item at a time. A document type is refused, so no entity is ever expanded or fetched. */
final class XmlExport extends Export {
    private final RecordLimit text;
    private final XMLStreamReader xml;
    private final int linesAbove;
    private int depth;
    private long total;

    XmlExport(BufferedReader text) throws IOException {
        // XML allows nothing before its declaration, but editors add empty lines.
        int skipped = 0;
        text.mark(1);
        for (int c = text.read(); Character.isWhitespace(c); c = text.read()) {
            skipped += c == '\n' ? 1 : 0;
            text.mark(1);
        }
        text.reset();
        this.linesAbove = skipped;
        this.text = new RecordLimit(new WithoutControlCharacters(text));
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        // With no entities of its own, a file meets this limit only through "&lt;" and the like, in a large export.
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        try {
            this.xml = factory.createXMLStreamReader(this.text);
        } catch (XMLStreamException e) {
            throw malformed(e);
        }
    }

    @Override
    protected long line() {
        return (long) linesAbove + Math.max(1, xml.getLocation().getLineNumber());
    }

    @Override
    protected @Nullable Entry read() throws IOException {
        text.nextRecord();
        try {
            while (xml.hasNext()) {
                String element = advance() == XMLStreamConstants.START_ELEMENT ? xml.getLocalName() : "";
                if (element.equals("issue")) {
                    String declared = requireNonNullElse(xml.getAttributeValue(null, "total"), "");
                    total = declared.matches("\\d{1,15}") ? Long.parseLong(declared) : 0;
                } else if (element.equals("item")) {
                    long line = line();
                    XmlElement item = element();
                    try {
                        return new Issue(line, XmlIssues.read(item));
                    } catch (InvalidInput e) {
                        return new Malformed(line, Causes.describe(e));
                    }
                }
            }
            return null;
        } catch (XMLStreamException e) {
            throw malformed(e);
        }
    }

    @Override
    public long declaredTotal() {
        return total;
    }

    private XmlElement element() throws XMLStreamException {
        String name = xml.getLocalName();
        Map<String, String> attributes = new HashMap<>();
        IntStream.range(0, xml.getAttributeCount())
                .forEach(i -> attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i)));
        List<XmlElement> children = new ArrayList<>();
        StringBuilder content = new StringBuilder();
        for (int event = advance(); event != XMLStreamConstants.END_ELEMENT; event = advance()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                children.add(element());
            } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                content.append(xml.getText());
            }
        }
        return new XmlElement(name, attributes, content.toString().strip(), children);
    }

    private int advance() throws XMLStreamException {
        int event = xml.next();
        if (event == XMLStreamConstants.DTD) {
            throw new InvalidInput("the XML has a DOCTYPE, which no Jira export has; entities are not expanded");
        }
        depth += event == XMLStreamConstants.START_ELEMENT ? 1 : event == XMLStreamConstants.END_ELEMENT ? -1 : 0;
        if (depth > Json.MAX_DEPTH) {
            throw new InvalidInput("the XML is nested more than " + Json.MAX_DEPTH + " levels deep");
        }
        if (depth == 1
                && event == XMLStreamConstants.START_ELEMENT
                && !xml.getLocalName().equals("rss")) {
            throw new InvalidInput(
                    "this XML is not Jira's export of a search, which starts with <rss>; a site backup cannot be read");
        }
        return event;
    }

    private static IOException malformed(XMLStreamException error) {
        if (error.getNestedException() instanceof IOException cause) {
            return cause;
        }
        throw new InvalidInput(
                "not valid XML: "
                        + Excerpt.of(String.valueOf(error.getMessage()).replaceFirst("(?s).*Message: ", ""), 160),
                error);
    }

    /** Jira passes on the control characters of pasted logs, which XML forbids. */
    private static final class WithoutControlCharacters extends FilterReader {
        WithoutControlCharacters(Reader in) {
            super(in);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            int count = in.read(buffer, offset, length);
            for (int i = offset; i < offset + count; i++) {
                if (buffer[i] < ' ' && "\t\n\r".indexOf(buffer[i]) < 0) {
                    buffer[i] = ' ';
                }
            }
            return count;
        }
    }
}
