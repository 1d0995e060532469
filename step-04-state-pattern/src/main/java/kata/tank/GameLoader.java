package kata.tank;

import java.util.function.Supplier;
import kata.events.EventBus;
import kata.tank.PlayerInput.PausePressed;
import kata.tank.PlayerInput.RestartPressed;

/** Runs the game: passes each tick and each pause to the current state. A restart works in all of them. */
final class GameLoader {
    private final Supplier<GameState> newGame;
    private GameState state;

    GameLoader(Supplier<GameState> newGame, EventBus bus) {
        this.newGame = newGame;
        bus.on(PausePressed.class, event -> togglePause());
        bus.on(RestartPressed.class, event -> restart());
        restart();
    }

    void run() {
        state = state.tick();
    }

    private void togglePause() {
        state = state.togglePause();
    }

    private void restart() {
        state = newGame.get();
    }
}
