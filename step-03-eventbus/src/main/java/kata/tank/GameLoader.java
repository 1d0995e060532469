package kata.tank;

import java.util.function.Supplier;
import kata.events.EventBus;
import kata.tank.BattleEvent.BattleEnded;
import kata.tank.BattleEvent.Paused;
import kata.tank.BattleEvent.Resumed;
import kata.tank.PlayerInput.PausePressed;
import kata.tank.PlayerInput.RestartPressed;

/** Runs the game: passes on each tick, and pauses or starts a new battle when asked. */
final class GameLoader {
    private final Supplier<Battlefield> newBattle;
    private final EventBus bus;
    private Battlefield battlefield;
    private boolean paused;
    private boolean over;

    GameLoader(Supplier<Battlefield> newBattle, EventBus bus) {
        this.newBattle = newBattle;
        this.bus = bus;
        bus.on(PausePressed.class, event -> togglePause());
        bus.on(RestartPressed.class, event -> restart());
        restart();
    }

    void run() {
        if (paused) {
            return;
        }
        if (over) {
            battlefield.burnExplosions();
            return;
        }
        battlefield.tick();
        if (battlefield.outcome() != Outcome.UNDECIDED) {
            over = true;
            bus.emit(new BattleEnded(battlefield.outcome()));
        }
    }

    private void togglePause() {
        if (over) {
            return;
        }
        paused = !paused;
        if (paused) {
            bus.emit(new Paused());
        } else {
            bus.emit(new Resumed());
        }
    }

    private void restart() {
        battlefield = newBattle.get();
        paused = false;
        over = false;
    }
}
