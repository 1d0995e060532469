package kata.gomoku;

/** The player is to move. */
public final class PlayingState implements GameState {
    @Override
    public void cellClicked(GameController controller, Point point) {
        if (controller.game().makeMove(point) != Outcome.REJECTED) {
            controller.resume();
        }
    }
}
