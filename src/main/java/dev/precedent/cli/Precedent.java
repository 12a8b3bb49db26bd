package dev.precedent.cli;

import static java.util.Objects.requireNonNullElse;

import dev.precedent.common.Causes;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point. Nothing of the server is loaded until a command needs it. */
@Command(
        name = "precedent",
        description = "A memory for a support desk: what was tried, whether it worked, and whom to call back.",
        mixinStandardHelpOptions = true,
        versionProvider = Precedent.Build.class,
        scope = ScopeType.INHERIT,
        subcommands = {
            DemoCommand.class,
            ServeCommand.class,
            SignInCommand.class,
            ImportCommand.class,
            RecallCommand.class,
            ReplayCommand.class,
            DoctorCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            ReindexCommand.class
        },
        footer = {
            "",
            "Settings come from PRECEDENT_* variables or config/application.yml.",
            "Exit status: 0 done, 1 failed or partly refused, 2 wrong usage."
        })
public final class Precedent {
    static final int FAILED = 1;

    private Precedent() {}

    public static void main(String[] arguments) {
        new Thread(Jit::spare, "jit").start();
        System.exit(new CommandLine(new Precedent())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((error, given) -> {
                    CommandLine command = error.getCommandLine();
                    if (given.length == 0) {
                        command.usage(command.getErr());
                    } else {
                        command.getErr().println("precedent: " + error.getMessage());
                        CommandLine.UnmatchedArgumentException.printSuggestions(error, command.getErr());
                        command.getErr()
                                .println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
                    }
                    return CommandLine.ExitCode.USAGE;
                })
                .setExecutionExceptionHandler((error, command, parsed) -> {
                    command.getErr().println("precedent: " + Causes.describe(error));
                    if (System.getenv("PRECEDENT_DEBUG") != null) {
                        error.printStackTrace(command.getErr());
                    }
                    return FAILED;
                })
                .execute(arguments));
    }

    static final class Build implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Precedent "
                        + requireNonNullElse(Precedent.class.getPackage().getImplementationVersion(), "(not packaged)")
            };
        }
    }
}
