package kata.gomoku;

/** One phase of the game: what the player's input means in it, and which phase comes next. */
public interface GameState {
    /** The state that a position calls for. */
    static GameState of(GameLogic game, Opponent opponent) {
        if (game.isOver()) {
            return new GameOverState();
        }
        return opponent.plays(game.turn()) ? new AiThinkingState() : new PlayingState();
    }

    /** Called when this becomes the current state. */
    default void enter(GameController controller) {}

    /** Called when another state takes over. */
    default void exit() {}

    void cellClicked(GameController controller, Point point);

    /** A restart works in every state. */
    default void restart(GameController controller) {
        controller.game().restart();
        controller.resume();
    }

    /** Takes back the player's last move, and the answer to it if there was one. */
    default void undo(GameController controller) {
        GameLogic game = controller.game();
        game.undoMove();
        if (controller.opponent().plays(game.turn())) {
            game.undoMove();
        }
        controller.resume();
    }
}
