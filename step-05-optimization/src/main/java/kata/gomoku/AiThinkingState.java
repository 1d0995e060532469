package kata.gomoku;

/** The opponent is to move. */
public final class AiThinkingState implements GameState {
    private Opponent.Thinking thinking = () -> {};

    @Override
    public void enter(GameController controller) {
        thinking = controller.opponent().think(point -> answer(controller, point));
    }

    @Override
    public void exit() {
        thinking.cancel();
    }

    @Override
    public void cellClicked(GameController controller, Point point) {
        // It is not the player's turn.
    }

    private void answer(GameController controller, Point point) {
        controller.game().makeMove(point);
        controller.resume();
    }
}
