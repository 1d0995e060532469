package kata.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import kata.safetynet.lock.driver.Element;
import kata.safetynet.lock.driver.TankDriver;
import kata.tank.TankGame;
import org.junit.jupiter.api.Test;

class BigHandsTest {
    private final TankDriver game = new TankDriver(TankGame::create, 1);

    @Test
    void theTankStopsWhenTheArrowComesUp() {
        driveAndRelease("shift UP");
        assertThat(game.elements("player")).extracting(Element::row).containsExactly(11);
    }

    @Test
    void whateverElseIsHeld() {
        driveAndRelease("ctrl alt UP");
        assertThat(game.elements("player")).extracting(Element::row).containsExactly(11);
    }

    private void driveAndRelease(String stroke) {
        game.press("UP");
        game.tick();
        game.release(stroke);
        game.tick(40);
    }
}
