package kata.gomoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What is kept up to date must equal what is worked out afresh. */
class ScoreSheetTest {
    @Property(seed = "5", tries = 50)
    void theTotalsSurviveAnyStonesComingAndGoing(@ForAll long seed) {
        var random = new Random(seed);
        var board = new Board(5 + random.nextInt(16));
        var sheet = new ScoreSheet(board.size(), Stone.BLACK);
        for (int i = 0; i < board.points().size(); i++) {
            Point point = board.points().get(random.nextInt(board.points().size()));
            Stone stone = Stone.values()[random.nextInt(3)];
            board.set(point, stone);
            sheet.set(point, stone);
        }
        assertThat(board.points()).allMatch(point -> sheet.scoreAt(point) == scoreAfresh(board, point));
    }

    @Test
    void aBoardTooLargeToPackIsRefused() {
        assertThatThrownBy(() -> new ScoreSheet(61, Stone.BLACK)).hasMessageContaining("too large");
    }

    private static int scoreAfresh(Board board, Point point) {
        int score = 0;
        for (Direction direction : Direction.ALL) {
            int own = 0;
            int empty = 0;
            for (int i = -Pattern.REACH; i <= Pattern.REACH; i++) {
                Point cell = point.step(direction, i);
                own = (own << 1) | (i == 0 || board.holds(cell, Stone.BLACK) ? 1 : 0);
                empty = (empty << 1) | (i != 0 && board.isFree(cell) ? 1 : 0);
            }
            score += Pattern.scoreLine(own, empty);
        }
        return score;
    }
}
