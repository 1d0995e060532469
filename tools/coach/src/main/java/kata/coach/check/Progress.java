package kata.coach.check;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import kata.coach.console.Console;
import kata.coach.console.FileTrouble;
import kata.coach.workspace.Workspace;
import kata.safetynet.Game;

/**
 * What a workspace remembers from check to check.
 *
 * @param wayBack the number by which {@code kata restore} knows the last state that played the same
 */
record Progress(Counts counts, OptionalInt wayBack) {
    static final Progress NONE = new Progress(Counts.NONE, OptionalInt.empty());

    /** Adds a check to the record. A workspace that can't be written to still gets its verdict. */
    static Progress record(Workspace workspace, Project.Checked checked, List<Game> games, Console console) {
        CheckResult result = checked.result();
        Path file = workspace.kataFolder().resolve("counts.json");
        Counts counts = Counts.read(file);
        try {
            if (!result.playsTheSame()) {
                return new Progress(counts, workspace.history().lastThatPlayedTheSame(games));
            }
            counts = counts.after(result.unmet());
            workspace.history().remember(checked.main(), games);
            counts.write(file);
        } catch (IOException | UncheckedIOException trouble) {
            console.problem("This state could not be saved for later. " + FileTrouble.describe(trouble));
        }
        return new Progress(counts, OptionalInt.empty());
    }
}
