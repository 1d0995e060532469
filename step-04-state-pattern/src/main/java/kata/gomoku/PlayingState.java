package kata.gomoku;

/** The player is to move. */
public final class PlayingState implements GameState {
    @Override
    public void cellClicked(GameController controller, Point point) {
        switch (controller.game().makeMove(point)) {
            case PLAYED -> controller.changeState(new AiThinkingState());
            case WON, DRAWN -> controller.changeState(new GameOverState());
            case REJECTED -> {}
        }
    }
}
