package dev.precedent.api;

import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.common.InvalidInput;
import dev.precedent.common.Json;
import dev.precedent.conversation.Conversation;
import dev.precedent.conversation.Conversations;
import dev.precedent.conversation.Utterance;
import dev.precedent.security.Callers;
import dev.precedent.voice.Sound;
import dev.precedent.voice.Voice;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/conversations/{id}")
public class VoiceController {
    /** @param turn where it stands in the transcript, from 0 */
    public record Notice(String notice, int turn) {}

    /** @param text empty if nothing was said */
    public record Heard(String text) {}

    public record SpeechRequest(int turn) {}

    private final Voice voice;
    private final Conversations conversations;
    private final Reach reach;

    VoiceController(Voice voice, Conversations conversations, Reach reach) {
        this.voice = voice;
        this.conversations = conversations;
        this.reach = reach;
    }

    @PostMapping("/notice")
    @Needs(value = Ability.WORK_OWN, audit = "Gave the recording notice")
    public Notice giveNotice(@PathVariable long id) {
        reach.conversation(id);
        Conversation noticed = conversations.giveNotice(id, voice.notice());
        return new Notice(
                voice.notice(),
                turns(noticed).stream().map(Utterance::text).toList().indexOf(voice.notice()));
    }

    @PostMapping("/transcription")
    @Needs(Ability.WORK_OWN)
    public Heard transcribe(@PathVariable long id, HttpServletRequest request) throws IOException {
        Conversation conversation = reach.conversation(id);
        if (conversation.isOver() || conversation.noticeGiven() == null) {
            throw new InvalidInput(
                    conversation.isOver()
                            ? "This conversation has ended; start another."
                            : "Give the recording notice first.");
        }
        return new Heard(voice.transcribe(Sound.recorded(
                request.getContentType(), request.getInputStream().readNBytes(Json.MAX_REQUEST_BYTES + 1))));
    }

    /** Only the assistant's own turns can be spoken, so no note is ever read out. */
    @PostMapping("/speech")
    @Needs(Ability.WORK_OWN)
    public ResponseEntity<byte[]> speak(@PathVariable long id, @RequestBody SpeechRequest request) {
        List<Utterance> turns = turns(reach.conversation(id));
        if (request.turn() < 0
                || request.turn() >= turns.size()
                || turns.get(request.turn()).speaker() != Utterance.Speaker.ASSISTANT) {
            throw new InvalidInput("turn must be the place, from 0, of one of the assistant's turns");
        }
        Sound sound = voice.speak(turns.get(request.turn()).text());
        return ResponseEntity.ok().header("Content-Type", sound.type()).body(sound.bytes());
    }

    private static List<Utterance> turns(Conversation conversation) {
        return conversation.turns().stream()
                .filter(turn -> turn.isHeard() || !Callers.current().isBound())
                .toList();
    }
}
