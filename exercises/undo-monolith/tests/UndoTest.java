package kata.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import kata.gomoku.GomokuGame;
import kata.safetynet.lock.driver.GomokuDriver;
import org.junit.jupiter.api.Test;

class UndoTest {
    private final GomokuDriver game = new GomokuDriver(GomokuGame::create);

    @Test
    void takesBackBothStonesOfATurn() {
        game.play(7, 7);
        String before = game.text();
        game.play(3, 3);
        game.clickButton("undo");
        assertThat(game.text()).isEqualTo(before);
    }

    @Test
    void stopsAtTheEmptyBoard() {
        String empty = game.text();
        game.play(7, 7);
        game.clickButton("undo");
        game.clickButton("undo");
        assertThat(game.text()).isEqualTo(empty);
    }

    @Test
    void cancelsAnAnswerThatIsOnItsWay() {
        game.play(7, 7);
        String before = game.text();
        game.click(3, 3);
        game.clickButton("undo");
        game.endPause();
        assertThat(game.text()).isEqualTo(before);
    }

    @Test
    void theSameMoveThenGetsTheSameAnswer() {
        game.play(7, 7);
        String answered = game.text();
        game.clickButton("undo");
        game.click(7, 7);
        game.clickButton("undo");
        game.play(7, 7);
        assertThat(game.text()).isEqualTo(answered);
    }

    @Test
    void aLostGameGoesOn() {
        game.playAll("6,12 6,8 9,13 9,10");
        String before = game.text();
        game.play(9, 12);
        game.clickButton("undo");
        assertThat(game.text()).isEqualTo(before);
        game.click(0, 0);
        assertThat(game.stoneAt(0, 0)).isEqualTo(GomokuDriver.BLACK);
    }

    @Test
    void afterAWinOnlyTheWinningStoneComesOff() {
        game.playAll("6,5 4,5 3,6 5,6 4,7 4,6 2,6");
        String before = game.text();
        game.play(1, 6);
        game.clickButton("undo");
        assertThat(game.text()).isEqualTo(before);
    }
}
