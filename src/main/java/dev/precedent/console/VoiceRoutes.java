package dev.precedent.console;

import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.api.VoiceController;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The API's voice routes for the console's script, which has a cookie and no token. */
@Controller
@ConditionalOnWebApplication
@RequestMapping("/conversations/{id}")
class VoiceRoutes {
    private final VoiceController api;

    VoiceRoutes(VoiceController api) {
        this.api = api;
    }

    @PostMapping("/notice")
    @Needs(Ability.WORK)
    ResponseEntity<VoiceController.Notice> giveNotice(@PathVariable long id) {
        return ResponseEntity.ok(api.giveNotice(id));
    }

    @PostMapping("/transcription")
    @Needs(Ability.WORK)
    ResponseEntity<VoiceController.Heard> transcribe(@PathVariable long id, HttpServletRequest request)
            throws IOException {
        return ResponseEntity.ok(api.transcribe(id, request));
    }

    @PostMapping("/speech")
    @Needs(Ability.WORK)
    ResponseEntity<byte[]> speak(@PathVariable long id, @RequestParam int turn) {
        return api.speak(id, new VoiceController.SpeechRequest(turn));
    }
}
