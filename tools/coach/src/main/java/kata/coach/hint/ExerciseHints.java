package kata.coach.hint;

import java.io.IOException;
import java.util.List;
import kata.coach.workspace.Workspace;

/** How hints reach those that an exercise brings with it. */
@FunctionalInterface
public interface ExerciseHints {
    /** The mildest first. */
    List<String> hintsFor(Workspace workspace) throws IOException;
}
