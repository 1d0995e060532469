package kata.coach;

import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import kata.coach.console.Action;
import kata.coach.console.Console;
import kata.coach.console.ExitCode;
import kata.coach.console.FileTrouble;
import kata.coach.console.Refusal;
import kata.coach.console.Surroundings;
import kata.safetynet.Game;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The {@code kata} command: the only class that knows all the others. */
@Command(
        name = "kata",
        description = "A coach for refactoring two games in five steps.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        subcommands = {
            // One to a line, in the order in which a learner meets them.
            CommandLine.HelpCommand.class,
        })
public final class Kata implements Action {
    public static void main(String[] arguments) {
        var console =
                new Console(new PrintWriter(System.out, true), new PrintWriter(System.err, true), Ansi.AUTO.enabled());
        var surroundings = new Surroundings(console, Path.of("").toAbsolutePath(), !GraphicsEnvironment.isHeadless());
        System.exit(execute(surroundings, arguments));
    }

    /** Runs one command line, and returns its exit code. */
    public static int execute(Surroundings surroundings, String... arguments) {
        Console console = surroundings.console();
        return new CommandLine(new Kata())
                .setOut(console.out())
                .setErr(console.err())
                .setColorScheme(CommandLine.Help.defaultColorScheme(console.isColoured() ? Ansi.ON : Ansi.OFF))
                .setExpandAtFiles(false)
                .registerConverter(
                        Path.class, text -> surroundings.directory().resolve(text).normalize())
                .registerConverter(Game.class, Kata::game)
                .setExecutionStrategy(parsed -> dispatch(parsed, surroundings))
                .execute(arguments);
    }

    @Override
    public ExitCode run(Surroundings surroundings) {
        surroundings.console().line("See the commands: kata --help");
        return ExitCode.DONE;
    }

    private static int dispatch(ParseResult parsed, Surroundings surroundings) {
        Integer helped = CommandLine.executeHelpRequest(parsed);
        if (helped != null) {
            return helped;
        }
        List<CommandLine> commands = parsed.asCommandLineList();
        Action action = commands.get(commands.size() - 1).getCommand();
        try {
            return action.run(surroundings).number();
        } catch (Refusal refusal) {
            surroundings.console().problem(String.valueOf(refusal.getMessage()));
            return refusal.exitCode().number();
        } catch (IOException trouble) {
            surroundings.console().problem(FileTrouble.describe(trouble));
        } catch (UncheckedIOException trouble) {
            surroundings.console().problem(FileTrouble.describe(trouble.getCause()));
        }
        return ExitCode.WRONG_CALL.number();
    }

    private static Game game(String id) {
        return Arrays.stream(Game.values())
                .filter(game -> game.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException("the games are gomoku and tank, not '" + id + "'"));
    }
}
