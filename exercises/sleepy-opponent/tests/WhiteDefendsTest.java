package kata.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import kata.gomoku.GomokuGame;
import kata.safetynet.lock.driver.GomokuDriver;
import org.junit.jupiter.api.Test;

class WhiteDefendsTest {
    private final GomokuDriver game = new GomokuDriver(GomokuGame::create);

    @Test
    void whiteAnswersNearTheFirstStone() {
        game.play(1, 9);
        assertThat(game.stoneAt(3, 7)).isEqualTo(GomokuDriver.WHITE);
    }

    @Test
    void whiteStopsARowAtTheEdge() {
        game.playAll("0,9 0,8 0,10");
        assertThat(game.stoneAt(0, 11)).isEqualTo(GomokuDriver.WHITE);
    }
}
