package kata.gomoku;

/** Someone has won, or the board is full. */
public final class GameOverState implements GameState {
    @Override
    public void cellClicked(GameController controller, Point point) {
        // The final position stays on show.
    }
}
