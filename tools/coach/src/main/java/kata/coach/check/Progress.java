package kata.coach.check;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import kata.coach.console.Console;
import kata.coach.console.FileTrouble;
import kata.coach.workspace.Workspace;
import kata.safetynet.Game;

/**
 * What a workspace remembers from check to check.
 *
 * @param wayBack the command that brings back the last state that played the same
 */
record Progress(Counts counts, Optional<String> wayBack) {
    static final Progress NONE = new Progress(Counts.NONE, Optional.empty());

    /** Adds a check to the record. A workspace that can't be written to still gets its verdict. */
    static Progress record(Workspace workspace, Project.Checked checked, List<Game> games, Console console) {
        CheckResult result = checked.result();
        Path file = workspace.kataFolder().resolve("counts.json");
        Counts counts = Counts.read(file);
        try {
            if (!result.playsTheSame()) {
                return new Progress(counts, wayBack(workspace, games));
            }
            counts = counts.after(result.unmet());
            workspace.history().remember(checked.main(), games);
            counts.write(file);
        } catch (IOException | UncheckedIOException trouble) {
            console.problem("This state could not be saved for later. " + FileTrouble.describe(trouble));
        }
        return new Progress(counts, Optional.empty());
    }

    private static Optional<String> wayBack(Workspace workspace, List<Game> games) {
        String narrowed = games.size() < workspace.aim().games().size()
                ? " --game " + games.get(0).id()
                : "";
        return workspace.history().lastThatPlayedTheSame(games).stream()
                .mapToObj(number -> "kata restore " + number + narrowed)
                .findFirst();
    }
}
