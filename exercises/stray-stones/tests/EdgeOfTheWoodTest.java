package kata.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import kata.gomoku.GomokuGame;
import kata.safetynet.lock.driver.GomokuDriver;
import org.junit.jupiter.api.Test;

class EdgeOfTheWoodTest {
    private final GomokuDriver game = new GomokuDriver(GomokuGame::create);

    @Test
    void aClickBesideTheBoardPlaysNothing() {
        String empty = game.text();
        game.clickPixel(5, 240);
        game.clickPixel(240, 5);
        assertThat(game.text()).isEqualTo(empty);
    }
}
