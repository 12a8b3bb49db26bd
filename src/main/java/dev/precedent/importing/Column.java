package dev.precedent.importing;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a CSV column means, and its headers in English, Spanish, German and French. */
public enum Column {
    KEY(
            "issue key",
            "key",
            "work item key",
            "clave de incidencia",
            "clave de la incidencia",
            "clave",
            "vorgangsschlüssel",
            "schlüssel",
            "vorgangsschluessel",
            "clé de ticket",
            "clé du ticket",
            "clé de demande",
            "clé"),
    ID(
            "issue id",
            "work item id",
            "id de la incidencia",
            "id de incidencia",
            "vorgangs id",
            "id de ticket",
            "id du ticket",
            "id de demande"),
    SUMMARY("summary", "resumen", "zusammenfassung", "résumé"),
    DESCRIPTION("description", "descripción", "beschreibung"),
    STATUS("status", "estado", "état", "statut"),
    STATUS_CATEGORY(
            "status category", "categoría de estado", "statuskategorie", "catégorie d'état", "catégorie de statut"),
    RESOLUTION("resolution", "resolución", "lösung", "auflösung"),
    REPORTER("reporter", "informador", "autor", "melder", "berichterstatter", "rapporteur"),
    REPORTER_ID(
            "reporter id",
            "id del informador",
            "autor id",
            "autoren id",
            "melder id",
            "id du rapporteur",
            "id de rapporteur"),
    ASSIGNEE(
            "assignee",
            "persona asignada",
            "responsable",
            "bearbeiter",
            "zugewiesene person",
            "personne assignée",
            "attribution"),
    ASSIGNEE_ID(
            "assignee id",
            "id de la persona asignada",
            "id del responsable",
            "bearbeiter id",
            "id der zugewiesenen person",
            "id de la personne assignée",
            "id du responsable"),
    ORGANIZATION("organizations", "organisations", "organization", "organisation", "organizaciones", "organisationen"),
    CREATED("created", "creada", "creado", "erstellt", "création", "créé", "créée", "date de création"),
    UPDATED("updated", "actualizada", "actualizado", "aktualisiert", "mise à jour", "mis à jour"),
    RESOLVED("resolved", "resuelta", "resuelto", "erledigt", "gelöst", "résolu", "résolue", "date de résolution"),
    VERSION(
            "affects version",
            "affects versions",
            "versión afectada",
            "versiones afectadas",
            "betrifft version",
            "betrifft versionen",
            "betroffene versionen",
            "affecte la version",
            "affecte les versions",
            "versions affectées"),
    FIX_VERSION(
            "fix version",
            "fix versions",
            "versión correctora",
            "versiones corregidas",
            "versiones correctoras",
            "lösungsversion",
            "lösungsversionen",
            "fix versionen",
            "version corrigée",
            "versions corrigées"),
    LABEL("labels", "etiquetas", "stichwörter", "étiquettes"),
    SECURITY_LEVEL(
            "security level", "nivel de seguridad", "sicherheitsstufe", "sicherheitsebene", "niveau de sécurité"),
    COMMENT(
            "comment",
            "comments",
            "comentario",
            "comentarios",
            "kommentar",
            "kommentare",
            "commentaire",
            "commentaires"),
    CUSTOMER_ID(
            "id",
            "customer id",
            "account id",
            "organization id",
            "organisation id",
            "client id",
            "company id",
            "id de cliente",
            "id del cliente",
            "kunden id",
            "kundennummer",
            "id client",
            "identifiant"),
    CUSTOMER_NAME(
            "name",
            "customer",
            "customer name",
            "account",
            "account name",
            "company",
            "company name",
            "client",
            "organization name",
            "nombre",
            "cliente",
            "empresa",
            "kunde",
            "kundenname",
            "firma",
            "nom",
            "société",
            "nom du client"),
    ACCOUNT_VALUE(
            "account value",
            "value",
            "arr",
            "annual value",
            "contract value",
            "revenue",
            "annual revenue",
            "valor",
            "valor de la cuenta",
            "valor de cuenta",
            "kundenwert",
            "kontowert",
            "wert",
            "umsatz",
            "vertragswert",
            "valeur",
            "valeur du compte",
            "chiffre d'affaires"),
    CURRENCY("currency", "moneda", "divisa", "währung", "devise"),
    OPTED_OUT("opted out", "opt out", "do not contact", "do not call"),
    TIER("tier", "plan", "level", "segment", "nivel", "stufe", "tarif", "niveau");

    private static final Pattern CUSTOM_FIELD = Pattern.compile(
            "(?iu)(?:custom field|campo personalizado|benutzerdefinierte[s]? felder?|benutzerdefiniertes feld|champs? personnalisés?)\\s*\\((.*)\\)");
    /** Plural marks ("Version/s", "Version(en)"), units ("(EUR)"), and the numbers that tools put on repeated headers. */
    private static final Pattern TRIMMINGS = Pattern.compile("/s\\b|/les\\b|\\s*[(\\[][^)\\]]*[)\\]]|[._ ]\\d+$");

    @SuppressWarnings("ImmutableEnumChecker") // Stream.toList is unmodifiable.
    private final List<String> headers;

    Column(String... headers) {
        this.headers = Stream.of(headers).map(Column::fold).toList();
    }

    /** The name by which --map knows it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static Optional<Column> of(String header, Map<String, Column> mapped) {
        Optional<Column> stated = mapped.entrySet().stream()
                .filter(entry -> fold(entry.getKey()).equals(fold(header)))
                .map(Map.Entry::getValue)
                .findFirst();
        Matcher custom = CUSTOM_FIELD.matcher(header.strip());
        // A site's own field may be called anything, "Status" included.
        boolean isCustom = custom.matches();
        String name = fold(
                TRIMMINGS.matcher(isCustom ? custom.group(1) : header.strip()).replaceAll(""));
        return stated.or(() -> Stream.of(values())
                .filter(column -> (!isCustom || column == ORGANIZATION)
                        && (column.isRepeatable() || !mapped.containsValue(column)))
                .filter(column -> column.headers.contains(name))
                .findFirst());
    }

    boolean isRepeatable() {
        return Set.of(ORGANIZATION, VERSION, FIX_VERSION, LABEL, COMMENT).contains(this);
    }

    /** Without case, accents, spaces or punctuation. */
    static String fold(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD)
                .replaceAll("[^\\p{L}\\p{N}]", "")
                .toLowerCase(Locale.ROOT);
    }
}
