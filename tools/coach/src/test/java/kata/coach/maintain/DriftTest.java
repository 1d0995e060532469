package kata.coach.maintain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import kata.coach.course.Checkpoint;
import kata.coach.course.Course;
import kata.coach.course.Move;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Step 01 and the moves are the source of truth. These tests read the real repository. */
class DriftTest {
    private static final String ADVICE = "Steps 02 to 05 and the patches are generated. To practise, run: kata start."
            + " To change the course, see docs/maintaining.md";

    private final Checkout checkout = Checkout.around(Path.of("").toAbsolutePath());
    private final Course course = checkout.course();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void eachSeriesEndsAtTheNextStep(int step) {
        var end = new Checkpoint(step, course.movesFrom(step).size());

        assertThat(course.sources(end).files())
                .as(ADVICE)
                .containsExactlyInAnyOrderEntriesOf(course.step(step + 1).files());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void gomokuGoesFirstInEachSeries(int step) {
        List<Move> moves = course.movesFrom(step);

        assertThat(moves.stream().map(Move::game).toList()).isNotEmpty().isSorted();
    }

    @Test
    void theRoundTripThroughGitChangesNothing(@TempDir Path history) throws IOException {
        new History(checkout, history).create();

        assertThat(new CommitReader(new Git(history)).stepsAndMoves().files())
                .as(ADVICE)
                .containsExactlyInAnyOrderEntriesOf(checkout.stepsAndMoves().files());
    }

    @Test
    void theCoachCarriesThisCourse() {
        assertThat(new Checkout(Course.bundled().root()).stepsAndMoves().files())
                .containsExactlyInAnyOrderEntriesOf(checkout.stepsAndMoves().files());
    }
}
