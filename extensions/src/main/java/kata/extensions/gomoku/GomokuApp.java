package kata.extensions.gomoku;

import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import javax.swing.SwingUtilities;
import kata.extensions.desktop.Look;
import kata.extensions.records.BoardText;
import kata.extensions.records.Reading;
import kata.extensions.records.RecordException;
import kata.extensions.records.RecordFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line of gomoku.jar. */
@Command(
        name = "java -jar gomoku.jar",
        description = "Five in a row: against the computer, at one screen, or over a local network.")
public final class GomokuApp implements Callable<Integer> {
    private static final int FAILED = 1;

    private final PrintWriter out;
    private final PrintWriter err;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A saved game to open (.sgf or .psq).")
    private @Nullable Path file;

    @Option(names = "--print", description = "Prints the final board and the result of FILE, without a window.")
    private boolean print;

    @Option(names = "--listen", paramLabel = "ADDRESS", description = "Hosts on this address of yours, and not on all.")
    private InetAddress listenOn = new InetSocketAddress(0).getAddress();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    private GomokuApp(PrintWriter out, PrintWriter err) {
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
        return new CommandLine(new GomokuApp(out, err))
                .setExpandAtFiles(false)
                .setOut(out)
                .setErr(err)
                .execute(args);
    }

    @Override
    public Integer call() {
        if (!print) {
            return openWindow();
        }
        if (file == null) {
            err.println("--print needs a FILE.");
            return CommandLine.ExitCode.USAGE;
        }
        return print(file);
    }

    private int print(Path file) {
        try {
            Reading reading = RecordFiles.open(file);
            reading.notes().forEach(out::println);
            BoardText.lines(reading.game()).forEach(out::println);
            return CommandLine.ExitCode.OK;
        } catch (RecordException failure) {
            err.println("Cannot open " + file + ": " + failure.getMessage());
            return FAILED;
        }
    }

    private int openWindow() {
        if (!Look.hasDisplay()) {
            err.println("There is no display to open a window on. --print FILE works without one.");
            return FAILED;
        }
        SwingUtilities.invokeLater(() -> GomokuWindow.open(Optional.ofNullable(file), listenOn));
        return CommandLine.ExitCode.OK;
    }
}
