package dev.precedent.api;

import static java.util.Objects.requireNonNull;

import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.common.Resources;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.yaml.snakeyaml.Yaml;

/** The OpenAPI document: shapes from the code, roles from {@link Needs}, and words and examples from openapi.yaml. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnWebApplication
class OpenApiConfig {
    private static final String JSON = "application/json";

    @Bean
    OperationCustomizer roles() {
        return (operation, route) -> {
            Ability ability =
                    requireNonNull(route.getMethodAnnotation(Needs.class)).value();
            String area = route.getBeanType().getSimpleName().replace("Controller", "");
            return operation
                    .tags(List.of(area))
                    .operationId(route.getMethod().getName() + area)
                    .description("Needs the role " + ability.least().id()
                            + (ability.isForBound()
                                    ? ". A token that is bound to a customer may use it, for that customer."
                                    : "."));
        };
    }

    @Bean
    OpenApiCustomizer words() {
        return document -> {
            document.info(
                            new Info()
                                    .title("Precedent")
                                    .version("1")
                                    .description(
                                            "A memory for a support desk. A 2xx to a write means stored; its effects have all happened once `pending` in the status is 0."))
                    .servers(List.of(new Server().url("/")))
                    .addSecurityItem(new SecurityRequirement().addList("token"))
                    .schemaRequirement(
                            "token",
                            new SecurityScheme().type(SecurityScheme.Type.HTTP).scheme("bearer"));
            document.getComponents().getSchemas().values().forEach(OpenApiConfig::lowerEnums);
            describe(document, new Yaml().load(Resources.text("openapi.yaml")));
        };
    }

    private static void describe(OpenAPI document, Map<String, Map<String, Object>> words) {
        document.getPaths()
                .forEach((path, item) -> item.readOperationsMap()
                        .forEach((method, operation) -> describe(
                                operation,
                                words.getOrDefault(method + " " + path.substring("/api/v1".length()), Map.of()))));
    }

    private static void describe(Operation operation, Map<String, Object> words) {
        operation.setSummary((String) words.get("summary"));
        if (words.containsKey("audio")) {
            operation.requestBody(
                    new RequestBody().required(true).content(new Content().addMediaType("audio/*", new MediaType())));
        } else if (operation.getRequestBody() != null) {
            operation.getRequestBody().getContent().values().forEach(type -> type.setExample(words.get("request")));
        }
        if (words.containsKey("reply")) {
            operation.getResponses().values().stream()
                    .flatMap(response -> Stream.ofNullable(response.getContent()))
                    .flatMap(content -> Stream.ofNullable(content.get(JSON)))
                    .forEach(type -> type.setExample(words.get("reply")));
        }
        operation
                .getResponses()
                .addApiResponse(
                        "default",
                        new ApiResponse()
                                .description("An RFC 9457 problem, whose `detail` names the cause")
                                .content(new Content()
                                        .addMediaType(
                                                "application/problem+json",
                                                new MediaType()
                                                        .example(Map.of(
                                                                "status",
                                                                400,
                                                                "title",
                                                                "Bad Request",
                                                                "detail",
                                                                "summary is required")))));
    }

    /** The API writes them so. */
    @SuppressWarnings("unchecked") // The library's schemas are raw.
    private static void lowerEnums(Schema<?> schema) {
        if (schema.getEnum() != null) {
            ((Schema<Object>) schema)
                    .setEnum(schema.getEnum().stream()
                            .<Object>map(value -> value instanceof String name ? name.toLowerCase(Locale.ROOT) : value)
                            .toList());
        }
        Stream.concat(
                        Stream.ofNullable(schema.getItems()),
                        Stream.ofNullable(schema.getProperties()).flatMap(properties -> properties.values().stream()))
                .forEach(OpenApiConfig::lowerEnums);
    }
}
