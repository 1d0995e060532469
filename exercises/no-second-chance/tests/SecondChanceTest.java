package kata.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import kata.gomoku.GomokuGame;
import kata.safetynet.lock.driver.GomokuDriver;
import org.junit.jupiter.api.Test;

class SecondChanceTest {
    private final GomokuDriver game = new GomokuDriver(GomokuGame::create);

    @Test
    void aLostGameGoesOnAfterAnUndo() {
        letWhiteWin();
        game.clickButton("undo");
        game.click(0, 0);
        assertThat(game.stoneAt(0, 0)).isEqualTo(GomokuDriver.BLACK);
    }

    private void letWhiteWin() {
        game.playAll("6,12 6,8 9,13 9,10 9,12");
    }
}
