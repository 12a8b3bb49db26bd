package dev.precedent.api;

import dev.precedent.access.Ability;
import dev.precedent.access.Needs;
import dev.precedent.erasure.Eraser;
import dev.precedent.erasure.Receipt;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
public class ErasureController {
    private final Eraser eraser;

    ErasureController(Eraser eraser) {
        this.eraser = eraser;
    }

    @DeleteMapping("/customers/{id}")
    @Needs(value = Ability.ADMINISTER, audit = "Erased a customer", byReply = true)
    public Receipt erase(@PathVariable String id) {
        return eraser.erase(id);
    }
}
