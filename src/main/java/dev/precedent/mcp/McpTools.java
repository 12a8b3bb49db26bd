package dev.precedent.mcp;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.access.Forbidden;
import dev.precedent.api.AdviceController;
import dev.precedent.api.CallbackController;
import dev.precedent.api.MemoryController;
import dev.precedent.api.TicketController;
import dev.precedent.callback.Callback;
import dev.precedent.callback.CallbackView;
import dev.precedent.common.Excerpt;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.common.NotFound;
import dev.precedent.common.Resources;
import dev.precedent.common.Unavailable;
import dev.precedent.intake.OutcomeRequest;
import dev.precedent.intake.TicketRequest;
import dev.precedent.memory.MemoryRequest;
import dev.precedent.security.Callers;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.stereotype.Component;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;

/** The tools, described in mcp/tools.json. */
@Component
@ConditionalOnWebApplication
final class McpTools {
    private static final Logger log = LoggerFactory.getLogger(McpTools.class);
    private static final int CALLBACKS = 25;
    private static final TypeReference<Map<String, Object>> MAP = new TypeReference<>() {};

    record BriefRequest(@Nullable String customer) {}

    record CallbackQuery(
            Callback.@Nullable Stage state, @Nullable Integer limit) {}

    record SomeCallbacks(long total, List<CallbackView> callbacks) {}

    record Similar(String key, String summary, TicketRequest.Status status, double confidence) {}

    record SimilarTickets(boolean confident, List<Similar> matches) {}

    private final AdviceController advice;
    private final MemoryController memories;
    private final TicketController tickets;
    private final CallbackController callbacks;

    McpTools(
            AdviceController advice,
            MemoryController memories,
            TicketController tickets,
            CallbackController callbacks) {
        this.advice = advice;
        this.memories = memories;
        this.tickets = tickets;
        this.callbacks = callbacks;
    }

    List<SyncToolSpecification> all() {
        JsonNode described = Json.MAPPER.readTree(Resources.text("mcp/tools.json"));
        return List.of(
                tool(described, "recall", AdviceController.RecallRequest.class, this::recall),
                tool(described, "recommend", AdviceController.RecommendationRequest.class, advice::recommend),
                tool(
                        described,
                        "get_brief",
                        BriefRequest.class,
                        request -> memories.brief(InvalidInput.requireName(
                                request.customer() == null ? Callers.current().customer() : request.customer(),
                                "customer"))),
                tool(described, "retain", MemoryRequest.class, memories::retain),
                tool(described, "record_outcome", OutcomeRequest.class, tickets::outcome),
                tool(described, "list_callbacks", CallbackQuery.class, this::callbacks));
    }

    /** With summaries, since a model cannot open a key. */
    private SimilarTickets recall(AdviceController.RecallRequest request) {
        AdviceController.RecallReply reply = advice.recall(request);
        return new SimilarTickets(
                reply.confident(),
                reply.matches().stream()
                        .map(match -> {
                            TicketController.TicketView ticket = tickets.get(match.key());
                            return new Similar(
                                    match.key(),
                                    Excerpt.of(ticket.summary(), 300),
                                    ticket.status(),
                                    match.confidence());
                        })
                        .toList());
    }

    private SomeCallbacks callbacks(CallbackQuery query) {
        if (query.limit() != null && query.limit() < 1) {
            throw new InvalidInput("limit must be above zero");
        }
        List<CallbackView> all = callbacks.callbacks().callbacks().stream()
                .filter(callback -> callback.state() == requireNonNullElse(query.state(), Callback.Stage.OPEN))
                .toList();
        return new SomeCallbacks(
                all.size(),
                all.stream().limit(requireNonNullElse(query.limit(), CALLBACKS)).toList());
    }

    private static <T> SyncToolSpecification tool(
            JsonNode described, String name, Class<T> arguments, Function<T, Object> call) {
        JsonNode about = described.required(name);
        boolean reads = about.required("readOnly").booleanValue();
        McpSchema.Tool tool = McpSchema.Tool.builder(name, Json.MAPPER.convertValue(about.required("input"), MAP))
                .title(about.required("title").asString())
                .description(about.required("description").asString())
                .annotations(McpSchema.ToolAnnotations.builder()
                        .readOnlyHint(reads)
                        .destructiveHint(false)
                        .idempotentHint(true)
                        .openWorldHint(false)
                        .build())
                .build();
        return new SyncToolSpecification(tool, (context, request) -> {
            try {
                Object reply = call.apply(Json.readRequest(
                        Json.REQUESTS.writeValueAsBytes(requireNonNullElse(request.arguments(), Map.of())), arguments));
                return McpSchema.CallToolResult.builder()
                        .addTextContent(Json.REQUESTS.writeValueAsString(reply))
                        .structuredContent(Json.REQUESTS.convertValue(reply, MAP))
                        .build();
            } catch (InvalidInput | NotFound | Forbidden | Unavailable e) {
                return failure(String.valueOf(e.getMessage()));
            } catch (RuntimeException e) {
                // Its message may quote a ticket.
                log.error("The tool {} failed with {}", name, e.getClass().getName());
                return failure("The tool failed; the hub's log names the error.");
            }
        });
    }

    private static McpSchema.CallToolResult failure(String cause) {
        return McpSchema.CallToolResult.builder()
                .isError(true)
                .addTextContent(cause)
                .build();
    }
}
