package dev.precedent.importing;

import dev.precedent.common.Excerpt;
import dev.precedent.common.InvalidInput;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.function.SingletonSupplier;

/** Reads sums of money as spreadsheets show them. "1.234" is settled by the file's other values, or refused. */
final class Amounts {
    private static final String CURRENCY = "(\\p{Sc}|[A-Z]{1,2}\\$|[A-Z]{3}|kr\\.?|zł|Fr\\.)?";
    private static final Pattern AMOUNT = Pattern.compile(
            CURRENCY + "\\+?([\\d.,]*\\d)(?:[.,]-{1,2}|\\.)?(?:[eE]\\+?(\\d{1,2})|([kKM]))?" + CURRENCY);
    private static final Pattern SPACING = Pattern.compile("[\\s\\p{Z}'’]");
    private static final Map<String, String> SYMBOLS = Map.of("$", "USD", "US$", "USD", "€", "EUR", "£", "GBP");

    private final @Nullable Character stated;
    private final SingletonSupplier<Set<Character>> shown;
    private @Nullable String currency;

    /** @param shown the decimal marks that the file's unambiguous values use */
    Amounts(ImportOptions options, Supplier<Set<Character>> shown) {
        this.stated = options.decimalMark();
        this.shown = SingletonSupplier.of(shown);
    }

    /** The decimal mark that a value gives away, if it does. */
    static Stream<Character> clue(String cell) {
        Matcher amount = AMOUNT.matcher(SPACING.matcher(cell).replaceAll(""));
        List<Character> marks = amount.matches() ? possibleMarks(amount.group(2)) : List.of();
        return marks.size() == 1 ? marks.stream() : Stream.empty();
    }

    double parse(String cell) {
        Matcher amount = AMOUNT.matcher(SPACING.matcher(cell).replaceAll(""));
        List<Character> marks = amount.matches() ? possibleMarks(amount.group(2)) : List.of();
        if (marks.isEmpty() || (stated != null && !marks.contains(stated))) {
            throw new InvalidInput("the account value \"" + Excerpt.of(cell, 40) + "\" is not a number of 0 or more");
        }
        sameCurrency(amount.group(1) != null ? amount.group(1) : amount.group(5));
        String digits = amount.group(2);
        char mark = stated != null
                ? stated
                : (marks.size() == 1 || digits.matches("\\d+")) ? marks.get(0) : filesMark(cell);
        String power = amount.group(3) != null
                ? amount.group(3)
                : amount.group(4) == null ? "0" : amount.group(4).equals("M") ? "6" : "3";
        return Double.parseDouble(digits.replace(mark == ',' ? "." : ",", "").replace(',', '.') + "e" + power);
    }

    private char filesMark(String cell) {
        Set<Character> marks = shown.obtain();
        if (marks.size() != 1) {
            throw new InvalidInput(
                    "the account value \"" + cell + "\" is ambiguous: its separator may mark thousands or decimals; "
                            + "say which mark is the decimal one with --decimal point or --decimal comma");
        }
        return marks.iterator().next();
    }

    /** Customers are ranked against each other, which values in two currencies would falsify. */
    void sameCurrency(@Nullable String written) {
        if (written != null) {
            String code = SYMBOLS.getOrDefault(written, written);
            if (currency != null && !currency.equals(code)) {
                throw new InvalidInput("the account value is in " + code + ", but earlier ones are in " + currency
                        + "; use one currency");
            }
            currency = code;
        }
    }

    private static List<Character> possibleMarks(String digits) {
        return Stream.of('.', ',')
                .filter(mark -> {
                    String group = mark == '.' ? "," : "\\.";
                    return digits.matches("(?:\\d*|[1-9]\\d{0,2}(?:" + group + "\\d{2,3})*" + group + "\\d{3})(?:\\"
                            + mark + "\\d+)?");
                })
                .toList();
    }
}
