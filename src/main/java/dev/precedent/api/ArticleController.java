package dev.precedent.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.article.Article;
import dev.precedent.article.Articles;
import dev.precedent.article.StoredArticle;
import dev.precedent.common.InvalidInput;
import dev.precedent.intake.ArticleMemory;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
public class ArticleController {
    public record ArticleView(String id, @JsonUnwrapped Article article) {}

    private final Articles articles;
    private final ArticleMemory memory;

    ArticleController(Articles articles, ArticleMemory memory) {
        this.articles = articles;
        this.memory = memory;
    }

    @PutMapping("/articles/{id}")
    @Needs(value = Ability.WORK, audit = "Stored an article")
    public ArticleView put(@PathVariable String id, @RequestBody Article article) {
        memory.put(InvalidInput.requireName(id, "the article's id"), article);
        return new ArticleView(id, article);
    }

    @GetMapping("/articles/{id}")
    @Needs(Ability.READ)
    public ArticleView get(@PathVariable String id) {
        StoredArticle stored = articles.require(id);
        return new ArticleView(stored.id(), stored.article());
    }

    @DeleteMapping("/articles/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Needs(value = Ability.WORK, audit = "Deleted an article")
    public void delete(@PathVariable String id) {
        memory.remove(id);
    }
}
