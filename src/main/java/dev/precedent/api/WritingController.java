package dev.precedent.api;

import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.jira.WriteGate;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The switches on writing to Jira. */
@RestController
@RequestMapping("/api/v1")
public class WritingController {
    private final WriteGate gate;

    WritingController(WriteGate gate) {
        this.gate = gate;
    }

    @PostMapping("/pause")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Needs(value = Ability.ADMINISTER, audit = "Paused writing")
    public void pause() {
        gate.setPaused(true);
    }

    @DeleteMapping("/pause")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Needs(value = Ability.ADMINISTER, audit = "Resumed writing")
    public void resume() {
        gate.setPaused(false);
    }

    @DeleteMapping("/alarm")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Needs(value = Ability.ADMINISTER, audit = "Cleared the alarm")
    public void clearAlarm() {
        gate.clearAlarm();
    }
}
