package kata.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import kata.gomoku.GomokuGame;
import kata.safetynet.lock.driver.GomokuDriver;
import org.junit.jupiter.api.Test;

class QuickRestartTest {
    private final GomokuDriver game = new GomokuDriver(GomokuGame::create);

    @Test
    void aQuickRestartGivesAnEmptyBoard() {
        String empty = game.text();
        game.click(3, 3);
        game.restart();
        game.endPause();
        assertThat(game.text()).isEqualTo(empty);
    }
}
