package dev.precedent.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A message, split where a mail client has put an earlier or a forwarded one under it.
 *
 * @param earlier without its header
 */
record MailHistory(List<String> own, List<String> earlier) {
    private static final Pattern FIELD = Pattern.compile("[>*\\s]{0,6}\\p{L}[\\p{L} -]{0,20}\\*?[:：].*");
    private static final Pattern SENDER = Pattern.compile(
            "(?iu)[>*\\s]{0,6}(?:from|von|de|da|van|från|fra|od|от|lähettäjä|kimden|差出人|发件人|寄件者|보낸 사람) ?\\*?[:：].*");
    private static final Pattern SUBJECT = Pattern.compile(
            "(?iu)[>*\\s]{0,6}(?:subject|betreff|objet|asunto|assunto|oggetto|onderwerp|ämne|emne|temat)\\b");
    private static final Pattern RULE = Pattern.compile("\\s*(?:[-_=]{5,}|-{2,} ?\\p{L}[\\p{L} ']{3,40}-{2,})\\s*");
    private static final Pattern ADDRESS = Pattern.compile("\\w@[\\w-]{1,63}\\.\\w");
    private static final Pattern TIME = Pattern.compile("\\b\\d{1,2}[:.h]\\d\\d\\b");
    private static final Pattern DATE =
            Pattern.compile("(?<!\\d)(?:19|20)\\d\\d(?!\\d)|\\b\\d\\d?[./]\\d\\d?[./]\\d\\d\\b");

    /** What clients put between the sender and the colon, or before the sender. */
    private static final Pattern WROTE = Pattern.compile(
            "(?iu)(?:wrote|écrit|escribió|escreveu|scritto|geschreven|napisał\\S{0,3}|пишет|написал\\S{0,3}|写道) ?[:：]$|\\d,? (?:Uhr )?(?:schrieb|schreef|skrev) ");

    private static final int LONGEST_INTRO = 250;
    private static final int FEWEST_FIELDS = 3;

    static MailHistory of(List<String> lines) {
        List<String> own = new ArrayList<>();
        List<String> earlier = new ArrayList<>();
        for (int at = 0; at < lines.size(); at++) {
            int header = headerEnd(lines, at);
            if (header > at) {
                dropAnnouncement(own);
                lines.subList(header, lines.size()).forEach(line -> earlier.add(unquoted(line)));
                break;
            }
            int body = introEnd(lines, at);
            if (body == at) {
                own.add(lines.get(at));
                continue;
            }
            while (body < lines.size() && lines.get(body).isBlank()) {
                body++;
            }
            // A writer may answer below or between quoted lines; without the marks, all the rest is history.
            boolean marked = body < lines.size() && isQuoted(lines.get(body));
            for (; body < lines.size(); body++) {
                if (marked && !isQuoted(lines.get(body))) {
                    own.add(lines.get(body));
                } else {
                    earlier.add(unquoted(lines.get(body)));
                }
            }
            break;
        }
        return new MailHistory(own, earlier);
    }

    static boolean isQuoted(String line) {
        return line.startsWith(">");
    }

    /** Past a block such as From, Sent, To and Subject that starts here; else where it started. */
    private static int headerEnd(List<String> lines, int start) {
        int end = start;
        int fields = 0;
        boolean sender = false;
        boolean ofMail = false;
        for (int at = start; at < Math.min(lines.size(), start + 12); at++) {
            String line = lines.get(at);
            if (!line.startsWith(Markup.CODE) && FIELD.matcher(line).matches()) {
                // The sender comes first, unless a ruled line has announced the block.
                sender |= (fields == 0 || isRuledAbove(lines, start))
                        && (SENDER.matcher(line).matches()
                                || (line.endsWith(">") && ADDRESS.matcher(line).find()));
                ofMail |= TIME.matcher(line).find()
                        || ADDRESS.matcher(line).find()
                        || SUBJECT.matcher(line).lookingAt();
                fields++;
                end = at + 1;
            } else if (fields == 0 || (line.isBlank() ? fields >= FEWEST_FIELDS : at > end)) {
                break;
            }
        }
        return sender && ofMail && fields >= (isRuledAbove(lines, start) ? 2 : FEWEST_FIELDS) ? end : start;
    }

    private static boolean isRuledAbove(List<String> lines, int at) {
        return lines.subList(Math.max(0, at - 2), at).stream()
                .anyMatch(line -> RULE.matcher(line).matches());
    }

    /** Past "On 4 March 2025, Ana wrote:", which may be wrapped once; else where it started. */
    private static int introEnd(List<String> lines, int at) {
        String line = lines.get(at);
        if (isIntro(line)) {
            return at + 1;
        }
        return at + 1 < lines.size() && !isIntro(lines.get(at + 1)) && isIntro(line + " " + lines.get(at + 1))
                ? at + 2
                : at;
    }

    private static boolean isIntro(String line) {
        String words = line.strip();
        return (words.endsWith(":") || words.endsWith("："))
                && words.length() <= LONGEST_INTRO
                && !line.startsWith(Markup.CODE)
                && DATE.matcher(words).find()
                && (WROTE.matcher(words).find()
                        || (words.contains("<") && ADDRESS.matcher(words).find()));
    }

    /** The ruled line, or "Begin forwarded message:", above a header. */
    private static void dropAnnouncement(List<String> own) {
        while (!own.isEmpty()) {
            String last = own.get(own.size() - 1).strip();
            if (!last.isEmpty() && !RULE.matcher(last).matches() && !(last.endsWith(":") && last.length() < 45)) {
                return;
            }
            own.remove(own.size() - 1);
        }
    }

    private static String unquoted(String line) {
        return isQuoted(line) ? line.substring(1).stripLeading() : line;
    }
}
