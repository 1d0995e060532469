package kata.coach.goals;

import java.nio.file.Path;
import kata.coach.course.SourceTree;

/** Step 04 as someone else might have reached it: it shares the required names with ours, and the art. */
public final class SecondSolution {
    private SecondSolution() {}

    public static SourceTree sources() {
        return SourceTree.readMain(Path.of("src", "test", "resources", "second-solution"));
    }
}
