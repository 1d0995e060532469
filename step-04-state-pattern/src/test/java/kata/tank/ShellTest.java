package kata.tank;

import static kata.tank.Battle.at;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShellTest {
    @Test
    void oneShellBreaksOneBrick() {
        var battle = Battle.of("""
                B.
                B.
                PH
                """);
        battle.tapFire();
        battle.tick(30);
        assertThat(battle.all("brick")).containsExactly(at(0, 0).bounds());
    }

    @ParameterizedTest
    @CsvSource({"S, 1", "W, 0", "G, 0"})
    void steelStopsAShellButWaterAndGrassDoNot(String tile, int bricksLeft) {
        var battle = Battle.of("B.\n" + tile + ".\nPH\n");
        battle.tapFire();
        battle.tick(30);
        assertThat(battle.all("brick")).hasSize(bricksLeft);
        assertThat(battle.all("steel", "water", "grass")).hasSize(1);
    }

    @Test
    void heldFireShootsOnceInFifteenTicks() {
        var battle = Battle.of("""
                B.
                B.
                PH
                """);
        battle.controls.pressFire();
        battle.tick(15);
        assertThat(battle.all("shell")).isEmpty();
        battle.tick(1);
        assertThat(battle.all("shell")).hasSize(1);
    }

    @Test
    void aTankHasOneShellInFlight() {
        var battle = Battle.of("..\n".repeat(10) + "PH\n");
        battle.controls.pressFire();
        battle.tick(35);
        assertThat(battle.all("shell")).hasSize(1);
    }

    @Test
    void aPointBlankShotHitsAtOnce() {
        var battle = Battle.of("""
                E.
                PH
                """);
        battle.tapFire();
        battle.tick(1);
        assertThat(battle.all("enemy")).isEmpty();
        assertThat(battle.field.outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void aMovingTankIsHitAndFreesBothItsCells() {
        var battle = Battle.of("""
                E.
                ..
                ..
                PH
                """);
        battle.tapFire();
        battle.tick(10);
        assertThat(battle.all("enemy")).isEmpty();
        assertThat(List.of(at(0, 0), at(0, 1))).allMatch(battle.field::isFree);
    }

    @Test
    void opposingShellsCancel() {
        var battle = Battle.of("""
                E.
                W.
                W.
                PH
                """);
        battle.tankAt(0, 0).fire();
        battle.tapFire();
        battle.tick(30);
        assertThat(battle.all("shell")).isEmpty();
        assertThat(battle.all("player", "enemy")).hasSize(2);
    }

    @Test
    void enemyShellsPassThroughEnemies() {
        var battle = Battle.of("""
                E.
                E.
                BP
                SH
                """);
        battle.tankAt(0, 0).fire();
        battle.tick(10);
        assertThat(battle.all("enemy")).hasSize(2);
        assertThat(battle.all("brick")).isEmpty();
    }

    @Test
    void thePlayersOwnShellCanLoseTheBase() {
        var battle = Battle.of("""
                H
                P
                """);
        battle.tapFire();
        battle.tick(1);
        assertThat(battle.all("base")).isEmpty();
        assertThat(battle.all("ruin")).containsExactly(at(0, 0).bounds());
        assertThat(battle.field.outcome()).isEqualTo(Outcome.LOST);
    }

    @Test
    void fireBurnsOutInTwelveTicks() {
        var battle = Battle.of("""
                B.
                PH
                """);
        battle.tapFire();
        battle.tick(12);
        assertThat(battle.all("explosion", "spark")).hasSize(2);
        battle.tick(1);
        assertThat(battle.all("explosion", "spark")).isEmpty();
    }
}
