package kata.safetynet.verdict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import kata.safetynet.Game;
import kata.safetynet.goals.GoalResult;
import kata.safetynet.goals.GomokuGoals;
import kata.safetynet.goals.Toy;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The toy plays differently, has no undo, and is otherwise well built. */
class VerdictTest {
    @TempDir
    static Path folder;

    private static GameVerdict verdict;
    private static Architecture architecture;

    @BeforeAll
    static void judgeTheToy() throws IOException {
        Toy.of(Game.GOMOKU).replacing("\"undo\"", "\"back\"").buildIn(folder);
        verdict = Judge.judge(folder.resolve("src"), folder.resolve("classes"), 5, Game.GOMOKU, List.of());
        architecture = new Architecture(folder.resolve("src"), folder.resolve("classes"));
    }

    @Test
    void aGameThatPlaysDifferentlyIsStillToldItsGoals() {
        assertThat(verdict.lock().same()).isFalse();
        assertThat(verdict.goalsOf(2)).isNotEmpty().allMatch(GoalResult::met);
        assertThat(verdict.unmet()).extracting(GoalResult::id).containsExactly("gomoku-undo");
        assertThat(verdict.done()).isFalse();
    }

    @Test
    void junitFailsForTheSameReasons() {
        DynamicContainer tests = (DynamicContainer) KataTests.testsOf(verdict);

        assertThat(failures(tests.getChildren()))
                .satisfiesExactly(
                        lock -> assertThat(lock).startsWith("Gomoku plays differently."),
                        goal -> assertThat(goal).startsWith("Gomoku: Undo takes back a whole turn"));
    }

    @Test
    void aStepFailsOnlyTheGoalsThatItMisses() {
        assertThat(failures(architecture.meets(GomokuGoals.SMALL_CLASSES, GomokuGoals.UNDO)))
                .singleElement()
                .asString()
                .contains("no button named \"undo\"");
    }

    @Test
    void refactoringStepOneInPlaceLeadsToKataStart() {
        assertThat(failures(architecture.hasOneClassPerGame()))
                .singleElement()
                .asString()
                .contains("kata.gomoku.GameLogic", "./kata start");
    }

    private static List<String> failures(Stream<? extends DynamicNode> tests) {
        return tests.map(test -> catchThrowable(((DynamicTest) test).getExecutable()::execute))
                .filter(Objects::nonNull)
                .map(Throwable::getMessage)
                .toList();
    }
}
