package kata.tank;

import static kata.tank.Battle.at;
import static kata.tank.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import kata.tank.BattleEvent.BattleEnded;
import kata.tank.BattleEvent.Paused;
import kata.tank.BattleEvent.Resumed;
import kata.tank.PlayerInput.PausePressed;
import kata.tank.PlayerInput.RestartPressed;
import org.junit.jupiter.api.Test;

class GameStateTest {
    private final Battle battle = Battle.of("""
            E.
            PH
            """);
    private final GameState playing = new PlayingState(battle.field, battle.bus);

    @Test
    void playGoesOnWhileTheBattleIsUndecided() {
        assertThat(playing.tick()).isSameAs(playing);
    }

    @Test
    void aPauseLeadsBackToWhereItBegan() {
        GameState paused = playing.togglePause();
        assertThat(paused).isInstanceOf(PausedState.class);
        assertThat(paused.togglePause()).isSameAs(playing);
        assertThat(battle.events).endsWith(new Paused(), new Resumed());
    }

    @Test
    void nothingHappensDuringAPause() {
        GameState paused = playing.togglePause();
        battle.tapFire();
        assertThat(paused.tick()).isSameAs(paused);
        assertThat(battle.events).endsWith(new Paused());
    }

    @Test
    void aBattleEndsExactlyOnce() {
        GameState over = win();
        assertThat(over).isInstanceOf(GameOverState.class);
        assertThat(over.tick()).isSameAs(over);
        assertThat(battle.events).containsOnlyOnce(new BattleEnded(Outcome.WON));
    }

    @Test
    void afterTheEndOnlyTheFireMoves() {
        GameState over = win();
        battle.controls.press(UP);
        for (int tick = 0; tick < 20; tick++) {
            over.tick();
        }
        assertThat(battle.all("player", "explosion")).containsExactly(at(0, 1).bounds());
    }

    @Test
    void theEndCannotBePaused() {
        GameState over = win();
        assertThat(over.togglePause()).isSameAs(over);
        assertThat(battle.events).doesNotContain(new Paused());
    }

    @Test
    void aRestartLeavesThePause() {
        var loader = new GameLoader(() -> playing, battle.bus);
        battle.bus.emit(new PausePressed());
        battle.bus.emit(new RestartPressed());
        battle.tapFire();
        loader.run();
        assertThat(battle.events).endsWith(new BattleEnded(Outcome.WON));
    }

    @Test
    void aRestartLeavesTheEnd() {
        Queue<GameState> games = new ArrayDeque<>(List.of(win(), playing));
        new GameLoader(games::remove, battle.bus);
        battle.bus.emit(new RestartPressed());
        battle.bus.emit(new PausePressed());
        assertThat(battle.events).endsWith(new Paused());
    }

    private GameState win() {
        battle.tapFire();
        return playing.tick();
    }
}
