package dev.precedent.cli;

import dev.precedent.common.InvalidInput;
import dev.precedent.hub.Hub;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "sign-in",
        description = {"Print a one-time link to the console, as its admin.", "It can run beside 'serve'."})
final class SignInCommand implements Callable<Integer> {
    @Mixin
    private DataOption data = new DataOption();

    @Override
    public Integer call() {
        if (!Hub.hasLedger(data.path())) {
            throw new InvalidInput(
                    data.path() + " has not been served yet; run 'serve' first, or name the folder with --data");
        }
        try (Lifetime lifetime = new Lifetime()) {
            System.out.println(lifetime.keep(Hub.visit(data.path())).signInLink());
        }
        return 0;
    }
}
