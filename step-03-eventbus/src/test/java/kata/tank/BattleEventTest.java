package kata.tank;

import static kata.tank.Battle.at;
import static kata.tank.Direction.RIGHT;
import static kata.tank.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import kata.tank.BattleEvent.BattleStarted;
import kata.tank.BattleEvent.Destroyed;
import kata.tank.BattleEvent.Moved;
import kata.tank.BattleEvent.Resumed;
import kata.tank.BattleEvent.ScoreChanged;
import kata.tank.BattleEvent.Spawned;
import kata.tank.BattleEvent.Turned;
import kata.tank.PlayerInput.ArrowPressed;
import kata.tank.PlayerInput.ArrowReleased;
import kata.tank.PlayerInput.FirePressed;
import kata.tank.PlayerInput.FireReleased;
import kata.tank.PlayerInput.FocusLost;
import org.junit.jupiter.api.Test;

class BattleEventTest {
    private final Battle battle = Battle.of("""
            E.H
            P..
            """);

    @Test
    void aNewBattleSaysSoBeforeAnythingAppears() {
        assertThat(battle.events)
                .startsWith(
                        new BattleStarted(),
                        new ScoreChanged(3, 1, 0),
                        new Spawned(0, "base", at(2, 0).bounds()),
                        new Spawned(1, "player", at(0, 1).bounds()),
                        new Turned(1, UP));
    }

    @Test
    void anArrowTurnsThePlayerAndThenMovesIt() {
        battle.events.clear();
        battle.bus.emit(new ArrowPressed(RIGHT));
        battle.tick(2);
        assertThat(battle.events).containsExactly(new Turned(1, RIGHT), new Moved(1, new Bounds(5, 40, 40)));
    }

    @Test
    void aReleasedArrowDrivesNoFarther() {
        battle.bus.emit(new ArrowPressed(RIGHT));
        battle.bus.emit(new ArrowReleased(RIGHT));
        battle.tick(30);
        assertThat(battle.player()).isEqualTo(at(1, 1).bounds());
    }

    @Test
    void aHitDestroysTheEnemyAndThenScores() {
        int enemy = battle.tankAt(0, 0).id;
        battle.bus.emit(new FirePressed());
        battle.bus.emit(new FireReleased());
        battle.tick(1);
        assertThat(battle.events).containsSequence(new Destroyed(enemy), new ScoreChanged(3, 0, 100));
    }

    @Test
    void losingFocusReleasesAllKeys() {
        battle.events.clear();
        battle.bus.emit(new ArrowPressed(RIGHT));
        battle.bus.emit(new FirePressed());
        battle.bus.emit(new FocusLost());
        battle.tick(10);
        assertThat(battle.events).isEmpty();
    }

    @Test
    void aTapDuringAPauseIsForgotten() {
        battle.tapFire();
        battle.bus.emit(new Resumed());
        battle.tick(1);
        assertThat(battle.all("enemy")).hasSize(1);
    }
}
