package kata.gomoku;

import static org.assertj.core.api.Assertions.assertThat;

import kata.safetynet.lock.driver.GomokuDriver;
import org.junit.jupiter.api.Test;

/** What the monolith does, found by asking it. Nobody says that it must: only that it did. */
class CharacterisationTest {
    private final GomokuDriver game = new GomokuDriver(GomokuGame::create);

    @Test
    void whiteAnswersTheCentreFromAbove() {
        game.click(7, 7);
        assertThat(game.status()).isEqualTo("White is thinking...");

        game.endPause();
        assertThat(game.stoneAt(7, 6)).isEqualTo(GomokuDriver.WHITE);
    }
}
