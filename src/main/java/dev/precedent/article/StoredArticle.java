package dev.precedent.article;

/**
 * @param number the ledger's own
 * @param id the one that it was given
 */
public record StoredArticle(long number, String id, Article article) {}
