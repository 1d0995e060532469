package kata.gomoku;

import kata.events.EventBus;
import kata.gomoku.GomokuEvent.CellClicked;
import kata.gomoku.GomokuEvent.RestartClicked;
import kata.gomoku.GomokuEvent.UndoClicked;

/** Hands the player's input to the current state, and lends the states what they need. */
public final class GameController {
    private final GameLogic game;
    private final Opponent opponent;

    private GameState state;

    public GameController(GameLogic game, Opponent opponent) {
        this.game = game;
        this.opponent = opponent;
        state = GameState.of(game, opponent);
    }

    public void start(EventBus bus) {
        bus.on(CellClicked.class, event -> state.cellClicked(this, event.point()));
        bus.on(RestartClicked.class, event -> state.restart(this));
        bus.on(UndoClicked.class, event -> state.undo(this));
        state.enter(this);
    }

    public GameLogic game() {
        return game;
    }

    public Opponent opponent() {
        return opponent;
    }

    public GameState state() {
        return state;
    }

    /** Carries on from the position as it now stands. */
    public void resume() {
        changeState(GameState.of(game, opponent));
    }

    public void changeState(GameState next) {
        state.exit();
        state = next;
        next.enter(this);
    }
}
