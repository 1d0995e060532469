package kata.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import kata.gomoku.GomokuGame;
import kata.safetynet.lock.driver.GomokuDriver;
import org.junit.jupiter.api.Test;

class DeadRowsTest {
    private final GomokuDriver game = new GomokuDriver(GomokuGame::create);

    @Test
    void whiteIgnoresAStoneInTheCorner() {
        game.play(0, 0);
        assertThat(game.stoneAt(7, 7)).isEqualTo(GomokuDriver.WHITE);
    }

    @Test
    void whiteIgnoresARowThatIsShutIn() {
        game.playAll("0,11 0,8");
        assertThat(game.stoneAt(7, 7)).isEqualTo(GomokuDriver.WHITE);
    }
}
