package dev.precedent.ticket;

import dev.precedent.common.Excerpt;
import dev.precedent.text.Prose;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises out-of-office replies and bounces, which a mail handler turns into tickets and comments. */
public final class AutomatedMail {
    private static final int FLAGS = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
    // The label must stand apart, since "Out of office replies reopen tickets" is a real complaint.
    private static final Pattern SUBJECT = Pattern.compile(
            "^\\W*(?:(?:re|aw|fw|fwd|wg):\\s*)*(?:auto(?:mat(?:ic|ed))?[ -]?(?:reply|response)|out of (?:the )?office(?: auto[ -]?reply| reply)?|ooo"
                    + "|automatische antwort|abwesenheitsnotiz|abwesend|respuesta autom[aá]tica|fuera de la oficina|réponse automatique"
                    + "|undeliverable|undelivered mail returned to sender|delivery status notification|mail delivery failed|unzustellbar)"
                    + "\\s*(?:$|[:(\\[\\]–-]|re:|until\\b)",
            FLAGS);
    private static final Pattern AWAY = Pattern.compile(
            "\\bthis is an automat(?:ic|ed) (?:reply|response|message)|\\bi(?: am|['’]m| will be) (?:currently )?"
                    + "(?:out of (?:the )?office|away from (?:the|my) (?:office|desk)|on (?:\\w+ )?(?:leave|vacation|holiday))\\b"
                    + "|\\bich bin .{0,40}(?:nicht im büro|abwesend)|\\bestoy fuera de la oficina|\\bje suis (?:actuellement )?absente?\\b",
            FLAGS);
    private static final Pattern SENDER =
            Pattern.compile("mailer-daemon|postmaster@|mail delivery (?:sub)?system", FLAGS);
    /** An absence notice says so at once; a person who mentions a holiday does so after what they came to say. */
    private static final Pattern GREETING = Pattern.compile(
            "(?:hi|hello|dear|thanks?|many thanks|guten|vielen dank|hola|gracias|bonjour|merci)\\b.{0,60}", FLAGS);

    private AutomatedMail() {}

    public static boolean is(Ticket ticket) {
        return SUBJECT.matcher(ticket.summary()).find()
                || isRobot(ticket.people().reporter());
    }

    public static boolean is(Comment comment) {
        return isRobot(comment.author())
                || Prose.sentences(Excerpt.head(comment.body(), 500)).stream()
                        .filter(sentence -> AWAY.matcher(sentence).find()
                                || !GREETING.matcher(sentence).matches())
                        .limit(1)
                        .anyMatch(sentence -> SUBJECT.matcher(sentence).find()
                                || AWAY.matcher(sentence).find());
    }

    private static boolean isRobot(@Nullable Party sender) {
        return sender != null
                && SENDER.matcher(sender.id() + " " + sender.name()).find();
    }
}
