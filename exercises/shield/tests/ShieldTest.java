package kata.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.util.List;
import kata.safetynet.lock.driver.Element;
import kata.safetynet.lock.driver.TankDriver;
import kata.tank.TankGame;
import org.junit.jupiter.api.Test;

class ShieldTest {
    /** With this seed, a player who drives three cells up and waits is shot about 190 ticks later. */
    private final TankDriver game = new TankDriver(TankGame::create, 22);

    @Test
    void followsTheTank() {
        raise();
        game.press("UP");
        game.tick(20);
        assertThat(boundsOf("shield")).isEqualTo(boundsOf("player")).hasSize(1);
    }

    @Test
    void lasts150Ticks() {
        raise();
        game.tick(149);
        assertThat(game.elements("shield")).hasSize(1);
        game.tick();
        assertThat(game.elements("shield")).isEmpty();
    }

    @Test
    void stopsAShell() {
        driveIntoDanger();
        game.tick(150);
        raise();
        game.tick(60);
        assertThat(game.status()).startsWith("Lives: 3");
        assertThat(game.elements("player")).hasSize(1);
    }

    @Test
    void eachLifeHasOne() {
        raise();
        assertThat(game.elements("shield")).hasSize(1);
        driveIntoDanger();
        game.tick(120);
        raise();
        assertThat(game.elements("shield")).isEmpty();

        game.tick(150);
        assertThat(game.status()).startsWith("Lives: 2");
        raise();
        assertThat(game.elements("shield")).hasSize(1);
    }

    @Test
    void aPauseNeitherRaisesItNorUsesItUp() {
        game.tap("P");
        raise();
        game.tap("P");
        game.tick();
        assertThat(game.elements("shield")).isEmpty();

        raise();
        game.tap("P");
        game.tick(200);
        game.tap("P");
        game.tick();
        assertThat(game.elements("shield")).hasSize(1);
    }

    @Test
    void aRestartTakesItAwayAndGivesANewOne() {
        raise();
        game.tap("ENTER");
        game.tick();
        assertThat(game.elements("shield")).isEmpty();
        raise();
        assertThat(game.elements("shield")).hasSize(1);
    }

    private void raise() {
        game.tap("S");
        game.tick();
    }

    private void driveIntoDanger() {
        game.press("UP");
        game.tick(36);
        game.release("UP");
    }

    private List<Rectangle> boundsOf(String name) {
        return game.elements(name).stream().map(Element::bounds).toList();
    }
}
