package kata.gomoku;

import java.util.concurrent.Executor;
import kata.events.EventBus;
import kata.gomoku.GomokuEvent.CellClicked;
import kata.gomoku.GomokuEvent.RestartClicked;

/** Hands the player's input to the current state, and lends the states what they need. */
public final class GameController {
    private final GameLogic game;
    private final AIPlayer ai;
    private final Executor afterPause;

    private GameState state;

    public GameController(GameLogic game, AIPlayer ai, Executor afterPause, GameState first) {
        this.game = game;
        this.ai = ai;
        this.afterPause = afterPause;
        state = first;
    }

    public void start(EventBus bus) {
        bus.on(CellClicked.class, event -> state.cellClicked(this, event.point()));
        bus.on(RestartClicked.class, event -> state.restart(this));
    }

    public GameLogic game() {
        return game;
    }

    public AIPlayer ai() {
        return ai;
    }

    public GameState state() {
        return state;
    }

    public void changeState(GameState next) {
        state = next;
        next.enter(this);
    }

    /** Runs the task after the pause, unless the state that asked for it has ended by then. */
    public void afterPause(Runnable task) {
        GameState asker = state;
        afterPause.execute(() -> {
            if (state == asker) {
                task.run();
            }
        });
    }
}
