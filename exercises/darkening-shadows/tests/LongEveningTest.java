package kata.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import kata.gomoku.GomokuGame;
import kata.safetynet.lock.driver.GomokuDriver;
import kata.safetynet.lock.driver.Picture;
import org.junit.jupiter.api.Test;

class LongEveningTest {
    private final GomokuDriver game = new GomokuDriver(GomokuGame::create);

    @Test
    void aLaterGameLooksLikeTheFirst() {
        game.play(7, 7);
        Picture first = game.picture();
        game.restart();
        game.restart();
        game.play(7, 7);
        assertThat(game.picture().looksLike(first)).as("the same picture").isTrue();
    }
}
