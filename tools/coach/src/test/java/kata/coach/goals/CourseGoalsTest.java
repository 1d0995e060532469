package kata.coach.goals;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kata.coach.course.Course;
import kata.safetynet.Game;
import kata.safetynet.goals.Goal;
import kata.safetynet.goals.GoalResult;
import kata.safetynet.goals.Goals;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CourseGoalsTest {
    private final Course course = Course.bundled();

    static Stream<Arguments> stepsAndGames() {
        return IntStream.rangeClosed(Course.FIRST_STEP, Course.LAST_STEP)
                .boxed()
                .flatMap(step -> Arrays.stream(Game.values()).map(game -> Arguments.of(step, game)));
    }

    static Stream<Goal> goals() {
        return Goals.all().stream().filter(goal -> !goal.isGuard());
    }

    @Tag("full")
    @ParameterizedTest
    @MethodSource("stepsAndGames")
    void aStepMeetsItsGoalsAndNoneOfTheNextSteps(int step, Game game, @TempDir Path folder) {
        List<GoalResult> results = Built.in(folder, course.step(step), game).results(Goals.upTo(step + 1, game));

        assertThat(results)
                .isNotEmpty()
                .allSatisfy(
                        result -> assertThat(result.met()).as(result.describe()).isEqualTo(result.step() <= step));
    }

    @ParameterizedTest
    @MethodSource("goals")
    void theMoveThatAHintShowsLeadsToTheGoalsStep(Goal goal) {
        assertThat(goal.hint().move().flatMap(course::move)).hasValueSatisfying(move -> {
            assertThat(move.game()).isEqualTo(goal.game());
            assertThat(move.before().step()).isEqualTo(goal.step() - 1);
        });
    }
}
