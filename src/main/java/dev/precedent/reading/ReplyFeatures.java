package dev.precedent.reading;

import dev.precedent.common.Excerpt;
import dev.precedent.fitted.Features;
import dev.precedent.fitted.Terms;
import dev.precedent.text.Markup;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Describes each reply by its shape, its place in the thread, its {@link Signs} and those of what followed. The shape
 * and the place hold in any language.
 */
public final class ReplyFeatures {
    private static final int WORDS_READ = 600;

    private final List<Post> replies;
    private final List<Set<Integer>> terms;

    public ReplyFeatures(List<Post> replies) {
        this.replies = replies;
        this.terms = replies.stream()
                .map(post -> Terms.plain(Terms.tokens(Excerpt.head(post.prose(), WORDS_READ))))
                .toList();
    }

    /** Of the choice that no reply is the answer. */
    public Features ofNone() {
        Features none = new Features().add("none", 2).add("none: replies", Math.log(replies.size()));
        chance(none, "none: remedy", most(replies, Signs::remedy));
        chance(none, "none: worked", most(replies, Signs::worked));
        List<Post> theirs = replies.stream().filter(Post::fromCustomer).toList();
        none.flag("none: all terse", replies.stream().allMatch(Post::isTerse));
        none.flag("none: only the customer wrote", theirs.size() == replies.size());
        if (!theirs.isEmpty()) {
            signs(none, "none: last word", theirs.get(theirs.size() - 1).signs());
        }
        return none;
    }

    public Features of(int at) {
        Post post = replies.get(at);
        String side = post.fromCustomer() ? "customer: " : "agent: ";
        Features features = new Features().addTerms(side, terms.get(at), 1);
        verdict(features, side + "own verdict", post, Sentence::worked, 1);
        shape(features, side, post);
        // A terse work note is weighed apart too, since a short post on a forum is seldom an answer.
        for (String kind : post.isTerse() ? List.of(side, "terse " + side) : List.of(side)) {
            features.add(kind, 2)
                    .add(
                            kind + "solved it",
                            3 * post.signs().remedy() * post.signs().worked());
            place(features, kind, at);
            signs(features, kind + "own", post.signs());
            aftermath(features, kind, at);
        }
        return features;
    }

    private void shape(Features features, String side, Post post) {
        String text = post.text();
        double length = Math.log1p(text.length());
        IntStream rivals = replies.stream()
                .filter(other -> other.fromCustomer() == post.fromCustomer())
                .mapToInt(other -> other.text().length());
        int longest =
                replies.stream().mapToInt(other -> other.text().length()).max().orElse(0);
        features.add(side + "length", length / 3)
                .add(side + "length " + (int) (1.5 * length), 0.5)
                .flag(side + "link", text.contains("://"))
                .flag(side + "code", text.lines().anyMatch(Markup::isCode))
                .flag(side + "quotes", text.lines().anyMatch(line -> line.startsWith(">")))
                .add(side + "lines", Math.log1p((double) text.lines().count()) / 2)
                .add(side + "questions", Math.log1p((double) post.prose()
                        .chars()
                        .filter(c -> Post.QUESTION_MARKS.indexOf(c) >= 0)
                        .count()))
                .flag(side + "ends asking", post.endsAsking())
                .flag(side + "exclaims", post.prose().contains("!"))
                .add(
                        side + "longer ones "
                                + Math.min(
                                        3,
                                        rivals.filter(other -> other > text.length())
                                                .count()),
                        1)
                .add(side + "length against the longest", length - Math.log1p(longest));
    }

    private void place(Features features, String side, int at) {
        Post post = replies.get(at);
        List<Post> before = replies.subList(0, at);
        List<Post> after = replies.subList(at + 1, replies.size());
        features.add(side + "from start " + Math.min(3, at), 1)
                .add(side + "from end " + Math.min(4, after.size()), 1)
                .add(side + "replies", Math.log(replies.size()))
                .flag(side + "first of its writer", before.stream().noneMatch(post::sharesWriterWith))
                .flag(side + "last of its writer", after.stream().noneMatch(post::sharesWriterWith))
                .flag(side + "first agent", before.stream().allMatch(Post::fromCustomer))
                .flag(side + "last agent", after.stream().allMatch(Post::fromCustomer))
                .flag(side + "after its writer", at > 0 && post.sharesWriterWith(before.get(at - 1)))
                .flag(side + "after the customer", at > 0 && before.get(at - 1).fromCustomer())
                .flag(side + "best remedy", post.signs().remedy() >= most(replies, Signs::remedy))
                .add(side + "remedy before", most(before, Signs::remedy))
                .add(side + "remedy after", most(after, Signs::remedy))
                .add(side + "worked before", 2 * most(before, Signs::worked));
        if (at > 0) {
            features.add(side + "waited", days(before.get(at - 1), post));
        }
    }

    /** A verdict is about this reply as far as no other remedy stands between them. */
    private void aftermath(Features features, String side, int at) {
        Post post = replies.get(at);
        double remedy = post.signs().remedy();
        double unrivalled = 1;
        double worked = 0;
        double failed = 0;
        int witness = -1;
        double othersWorked = 0;
        double othersFailed = 0;
        Optional<Post> lastWord = Optional.empty();
        for (int later = at + 1; later < replies.size(); later++) {
            Post next = replies.get(later);
            Signs said = next.signs();
            if (next.fromCustomer()) {
                if (lastWord.isEmpty()) {
                    reply(features, side, post, later, later == at + 1);
                }
                lastWord = Optional.of(next);
                if (unrivalled * said.worked() > worked) {
                    worked = unrivalled * said.worked();
                    witness = later;
                }
                verdict(features, side + "denial", next, Sentence::failed, unrivalled);
                failed = Math.max(failed, unrivalled * said.failed());
            } else {
                othersWorked = Math.max(othersWorked, unrivalled * said.worked());
                othersFailed = Math.max(othersFailed, unrivalled * said.failed());
            }
            unrivalled *= 1 - said.remedy();
        }
        features.add(side + "said to work", 3 * worked)
                .add(side + "said to fail", 3 * failed)
                .add(side + "remedy said to work", 3 * worked * remedy)
                .add(side + "remedy said to fail", 3 * failed * remedy)
                .add(side + "others say it works", 3 * othersWorked)
                .add(side + "others say it fails", 3 * othersFailed)
                .flag(side + "never answered", lastWord.isEmpty());
        if (witness >= 0) {
            Post said = replies.get(witness);
            verdict(
                    features,
                    side + "verdict",
                    said,
                    Sentence::worked,
                    worked / said.signs().worked());
            features.addTerms(side + "witness", terms.get(witness), 1.5 * worked)
                    .add(
                            side + "witness has a remedy",
                            3 * worked * said.signs().remedy())
                    .add(
                            side + "witness's length",
                            worked * Math.log1p(said.text().length()) / 2)
                    .add(side + "witness echoes it", 3 * worked * echo(at, witness))
                    .add(side + "witness waited", 2 * worked * days(post, said))
                    .add(side + "witness is next", witness == at + 1 ? worked : 0)
                    .add(
                            side + "witness is taken back",
                            3 * worked * most(replies.subList(witness, replies.size()), Signs::unsolved));
        }
        lastWord.ifPresent(last -> signs(features, side + "last word", last.signs()));
    }

    private void reply(Features features, String side, Post post, int at, boolean direct) {
        Post reply = replies.get(at);
        String role = side + (direct ? "reply" : "later reply");
        signs(features, role, reply.signs());
        features.addTerms(side + "reply", terms.get(at), direct ? 1 : 0.5)
                .add(role, 1)
                .add(role + " echoes it", echo(replies.indexOf(post), at))
                .add(role + " length", Math.log1p(reply.text().length()) / 3)
                .add(role + " waited", days(post, reply))
                .flag(role + " asks", reply.prose().contains("?"))
                .flag(role + " exclaims", reply.prose().contains("!"))
                .flag(
                        role + " is their last",
                        replies.subList(at + 1, replies.size()).stream().noneMatch(Post::fromCustomer));
    }

    /** The words of the verdict tell whose remedy it is about: "your tip did it", "I found it myself". */
    private static void verdict(
            Features features, String role, Post post, ToDoubleFunction<Sentence> kind, double weight) {
        post.sentences().stream()
                .max(Comparator.comparingDouble(kind))
                .filter(sentence -> weight * kind.applyAsDouble(sentence) > 0.1)
                .ifPresent(sentence -> features.addTerms(
                        role,
                        Terms.plain(Terms.tokens(Excerpt.head(sentence.text(), WORDS_READ))),
                        2 * weight * kind.applyAsDouble(sentence)));
    }

    /** How much of a later post's wording is this reply's. */
    private double echo(int at, int later) {
        return terms.get(later).stream().filter(terms.get(at)::contains).count()
                / Math.sqrt(terms.get(later).size() + 4.0)
                / 3;
    }

    private static void signs(Features features, String role, Signs signs) {
        chance(features, role + " remedy", signs.remedy());
        chance(features, role + " worked", signs.worked());
        chance(features, role + " failed", signs.failed());
        chance(features, role + " unsolved", signs.unsolved());
    }

    private static void chance(Features features, String name, double chance) {
        features.add(name, 1.5 * chance).add(name + " odds", Math.log((chance + 0.02) / (1.02 - chance)) / 3);
    }

    private static double most(List<Post> posts, ToDoubleFunction<Signs> sign) {
        return posts.stream().map(Post::signs).mapToDouble(sign).max().orElse(0);
    }

    private static double days(Post earlier, Post later) {
        Duration gap =
                Duration.between(earlier.comment().created(), later.comment().created());
        return Math.log1p(Math.max(0, gap.toHours()) / 24.0) / 3;
    }
}
