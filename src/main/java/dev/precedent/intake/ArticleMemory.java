package dev.precedent.intake;

import dev.precedent.advice.NoteRequests;
import dev.precedent.article.Article;
import dev.precedent.article.Articles;
import dev.precedent.article.StoredArticle;
import dev.precedent.ledger.Ledger;
import dev.precedent.search.IndexBacklog;
import org.springframework.stereotype.Component;

/** Learns and unlearns articles, and passes each change on to the index and to the notes that offer them. */
@Component
public final class ArticleMemory {
    private final Articles articles;
    private final IndexBacklog backlog;
    private final NoteRequests notes;
    private final Ledger ledger;

    ArticleMemory(Articles articles, IndexBacklog backlog, NoteRequests notes, Ledger ledger) {
        this.articles = articles;
        this.backlog = backlog;
        this.notes = notes;
        this.ledger = ledger;
    }

    /** Says whether anything changed. */
    public boolean put(String id, Article article) {
        return ledger.write(() -> {
            boolean changed = articles.find(id)
                    .filter(held -> held.article().equals(article))
                    .isEmpty();
            if (changed) {
                passOn(articles.put(id, article));
            }
            return changed;
        });
    }

    public void remove(String id) {
        ledger.run(() -> {
            passOn(articles.require(id));
            articles.remove(id);
        });
    }

    private void passOn(StoredArticle stored) {
        backlog.addArticle(stored.number());
        notes.articleChanged(stored.id());
    }
}
