package kata.extensions.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import org.junit.jupiter.api.Test;

class FoursSearchTest {
    @Test
    void playsAFourThatLeavesAnOpenThree() {
        assertThat(findWin("""
                . . . . . . . . .
                O X X X . . . . .
                . . . . X . . . .
                . . . . X . . . .
                """)).isEqualTo(Score.winAt(5));
    }

    @Test
    void aBlockThatMakesAFourSpoilsIt() {
        assertThat(findWin("""
                . . . . . . . . .
                O X X X . . O O O
                . . . . X . . . .
                . . . . X . . . .
                """)).isEqualTo(Score.UNDECIDED);
    }

    @Test
    void followsOneFourWithAnother() {
        assertThat(findWin("""
                O X X X . . . . .
                . . . . X . . . .
                . . . . X . . . .
                . . . . . X X . .
                """)).isEqualTo(Score.winAt(7));
    }

    private static int findWin(String drawing) {
        Position position = new Diagram(drawing).position();
        StaticWins staticWins = new StaticWins(position, EnumSet.allOf(Technique.class));
        return new FoursSearch(position, staticWins, new Budget(Limits.ofDepth(1))).findWin();
    }
}
