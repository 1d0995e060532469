package kata.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import kata.safetynet.lock.driver.Element;
import kata.safetynet.lock.driver.TankDriver;
import kata.tank.TankGame;
import org.junit.jupiter.api.Test;

class MinesTest {
    private static final int TICKS_PER_CELL = 12;

    /** With this seed, an enemy soon drives through the cell three above the player's start. */
    private final TankDriver game = new TankDriver(TankGame::create, 22);

    @Test
    void liesInThePlayersCellAndStaysThere() {
        lay();
        drive("UP", 2);
        assertThat(game.elements("mine")).extracting(Element::bounds).containsExactly(new Rectangle(160, 480, 40, 40));
    }

    @Test
    void destroysAnEnemy() {
        drive("UP", 3);
        lay();
        drive("DOWN", 3);
        game.tick(180);
        assertThat(game.status()).contains("Enemies: 9", "Score: 100");
        assertThat(game.elements("mine")).isEmpty();
    }

    @Test
    void sparesThePlayerAndItsShells() {
        drive("UP", 1);
        lay();
        drive("DOWN", 1);
        drive("UP", 1);
        drive("UP", 1);
        game.tap("DOWN");
        game.tap("SPACE");
        game.tick(20);
        assertThat(game.status()).startsWith("Lives: 3");
        assertThat(game.elements("mine")).hasSize(1);
    }

    @Test
    void aBattleHasThreeAndACellOne() {
        layTwiceInEachOfFourCells();
        assertThat(game.elements("mine")).extracting(Element::row).containsExactly(10, 11, 12);
    }

    @Test
    void noneIsLaidDuringAPause() {
        game.tap("P");
        lay();
        game.tap("P");
        game.tick();
        assertThat(game.elements("mine")).isEmpty();
        lay();
        assertThat(game.elements("mine")).hasSize(1);
    }

    @Test
    void aRestartClearsThemAndGivesThreeMore() {
        layTwiceInEachOfFourCells();
        game.tap("ENTER");
        assertThat(game.elements("mine")).isEmpty();
        layTwiceInEachOfFourCells();
        assertThat(game.elements("mine")).hasSize(3);
    }

    private void layTwiceInEachOfFourCells() {
        for (int cell = 0; cell < 4; cell++) {
            lay();
            lay();
            drive("UP", 1);
        }
    }

    private void lay() {
        game.tap("M");
        game.tick();
    }

    private void drive(String arrow, int cells) {
        game.press(arrow);
        game.tick(cells * TICKS_PER_CELL);
        game.release(arrow);
    }
}
