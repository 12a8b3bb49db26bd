package dev.precedent.brief;

import dev.precedent.memory.Memory;
import dev.precedent.text.Line;
import dev.precedent.ticket.Citation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * @param line the words, with their sources named in them
 * @param memories the ids by which the memories behind it are corrected or retired
 */
public record BriefLine(Part part, Line line, List<Memory.Source> sources, List<String> memories) {
    /** In the order in which the lines are read. */
    public enum Part {
        CONFLICT,
        ACCOUNT,
        CONTACT,
        SET_UP,
        PROMISES,
        POLICY,
        TRIED,
        FRUSTRATION,
        CONVERSATION,
        MISSING
    }

    public String text() {
        return Line.plain(List.of(line));
    }

    public List<Citation> tickets() {
        return sources.stream()
                .flatMap(source -> Stream.ofNullable(source.ticket()))
                .toList();
    }

    /** The same lines in order, with as few as need be joined into one; nothing is dropped. */
    public static List<BriefLine> within(int most, List<BriefLine> all) {
        List<BriefLine> lines = new ArrayList<>(
                all.stream().sorted(Comparator.comparing(BriefLine::part)).toList());
        for (Part joinsPrevious : List.of(
                Part.CONTACT,
                Part.CONVERSATION,
                Part.POLICY,
                Part.SET_UP,
                Part.CONFLICT,
                Part.PROMISES,
                Part.MISSING)) {
            for (int at = lines.size() - 1; at > 0 && lines.size() > most; at--) {
                boolean intoConflict = lines.get(at - 1).part() == Part.CONFLICT && joinsPrevious != Part.CONFLICT;
                if (lines.get(at).part() == joinsPrevious && !intoConflict) {
                    BriefLine next = lines.remove(at);
                    lines.set(at - 1, lines.get(at - 1).and(next));
                }
            }
        }
        return List.copyOf(lines);
    }

    private BriefLine and(BriefLine next) {
        return new BriefLine(
                part,
                line.text(" ").then(next.line),
                Stream.concat(sources.stream(), next.sources.stream())
                        .distinct()
                        .toList(),
                Stream.concat(memories.stream(), next.memories.stream()).toList());
    }
}
