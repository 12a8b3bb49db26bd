package dev.precedent.fit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a model said of one thread; resources/fit/README.md has the codes. Posts count from 1.
 *
 * @param answer 0 for none
 */
record Labels(int answer, Map<Integer, List<String>> codes) {
    /** From "A=3 1:R 2:F>1 3:R 4:W>3". */
    static Labels parse(String line) {
        int answer = 0;
        Map<Integer, List<String>> codes = new HashMap<>();
        for (String word : line.strip().split(" +", -1)) {
            if (word.matches("A=\\d+")) {
                answer = Integer.parseInt(word.substring(2));
            } else if (word.contains(":")) {
                String[] parts = word.split(":", 2);
                codes.put(Integer.parseInt(parts[0]), List.of(parts[1].split(",", -1)));
            }
        }
        return new Labels(answer, codes);
    }

    boolean holdsRemedy(int post) {
        return of(post).contains("R");
    }

    boolean isConfirmed(int post) {
        return post == answer && (isSaid("W>" + post) || isOwn(post, "W"));
    }

    boolean isRefuted(int post) {
        return post != answer && (isSaid("F>" + post) || isOwn(post, "F"));
    }

    private boolean isOwn(int post, String verdict) {
        return holdsRemedy(post) && of(post).contains(verdict);
    }

    private boolean isSaid(String code) {
        return codes.values().stream().anyMatch(each -> each.contains(code));
    }

    private List<String> of(int post) {
        return codes.getOrDefault(post, List.of());
    }
}
