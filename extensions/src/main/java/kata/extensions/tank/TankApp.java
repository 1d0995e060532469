package kata.extensions.tank;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import kata.extensions.desktop.Look;
import kata.extensions.levels.Enemy;
import kata.extensions.levels.Level;
import kata.extensions.levels.LevelException;
import kata.extensions.levels.LevelFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line of tank.jar. */
@Command(name = "java -jar tank.jar", description = "Tank battle: a campaign of six levels, or a level of your own.")
public final class TankApp implements Callable<Integer> {
    private static final int FAILED = 1;

    private final PrintWriter out;
    private final PrintWriter err;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A level to play.")
    private @Nullable Path file;

    @Option(names = "--print", description = "Checks FILE and prints its map and enemies, without a window.")
    private boolean print;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    private TankApp(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    public static void main(String[] args) {
        var console = new CommandLine(CommandSpec.create());
        int exitCode = run(console.getOut(), console.getErr(), args);
        // After a success the window may still be open.
        if (exitCode != 0) {
            System.exit(exitCode);
        }
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        return new CommandLine(new TankApp(out, err))
                .setExpandAtFiles(false)
                .setOut(out)
                .setErr(err)
                .execute(args);
    }

    @Override
    public Integer call() {
        if (print && file == null) {
            err.println("--print needs a FILE.");
            return CommandLine.ExitCode.USAGE;
        }
        try {
            // Whoever names a file on the command line looks for its faults there, window or not.
            Optional<Level> level = file == null ? Optional.empty() : Optional.of(LevelFiles.open(file));
            return print ? print(level.orElseThrow()) : openWindow();
        } catch (LevelException failure) {
            err.println("Cannot open " + file + ": " + failure.getMessage());
            return FAILED;
        }
    }

    private int print(Level level) {
        out.println(level.name());
        level.map().lines().forEach(out::println);
        String enemies = Stream.of(Enemy.values())
                .filter(enemy -> level.count(enemy) > 0)
                .map(enemy -> level.count(enemy) + " " + enemy.word())
                .collect(Collectors.joining(", "));
        out.println("Ready to play: " + enemies + "; at most " + level.roster().atOnce() + " at once");
        return CommandLine.ExitCode.OK;
    }

    private int openWindow() {
        if (!Look.hasDisplay()) {
            err.println("There is no display to open a window on. --print FILE works without one.");
            return FAILED;
        }
        SwingUtilities.invokeLater(() -> TankWindow.open(Optional.ofNullable(file)));
        return CommandLine.ExitCode.OK;
    }
}
