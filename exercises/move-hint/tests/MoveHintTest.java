package kata.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import kata.gomoku.GomokuGame;
import kata.safetynet.lock.driver.GomokuDriver;
import org.junit.jupiter.api.Test;

class MoveHintTest {
    private final GomokuDriver game = new GomokuDriver(GomokuGame::create);

    @Test
    void onAnEmptyBoardItMarksTheCentreAndPlaysNothing() {
        game.clickButton("hint");
        game.endPause();
        assertThat(game.isMarked(7, 7)).isTrue();
        assertThat(game.stoneAt(7, 7)).isEqualTo(GomokuDriver.EMPTY);
        assertThat(game.status()).isEqualTo("Your turn (Black)");
    }

    @Test
    void itFindsTheWinningMove() {
        game.playAll("6,5 4,5 3,6 5,6 4,7 4,6 2,6");
        game.clickButton("hint");
        assertThat(game.isMarked(1, 6)).isTrue();
    }

    @Test
    void theDotGoesWhenAStoneIsPlayed() {
        game.clickButton("hint");
        game.click(0, 0);
        assertThat(game.isMarked(7, 7)).isFalse();
    }

    @Test
    void theDotGoesAtARestart() {
        game.clickButton("hint");
        game.restart();
        assertThat(game.isMarked(7, 7)).isFalse();
    }

    @Test
    void thereIsNoneWhileWhiteIsThinking() {
        game.click(7, 7);
        String before = game.text();
        game.clickButton("hint");
        assertThat(game.text()).isEqualTo(before);
    }

    @Test
    void thereIsNoneAfterTheEnd() {
        letWhiteWin();
        String before = game.text();
        game.clickButton("hint");
        assertThat(game.text()).isEqualTo(before);
    }

    private void letWhiteWin() {
        game.playAll("6,12 6,8 9,13 9,10 9,12");
    }
}
