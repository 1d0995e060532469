package kata.gomoku;

/** The computer is to move, and does so after a pause. */
public final class AiThinkingState implements GameState {
    @Override
    public void enter(GameController controller) {
        controller.afterPause(() -> answer(controller));
    }

    @Override
    public void cellClicked(GameController controller, Point point) {
        // It is not the player's turn.
    }

    private void answer(GameController controller) {
        GameLogic game = controller.game();
        game.makeMove(controller.ai().getBestMove());
        controller.changeState(game.isOver() ? new GameOverState() : new PlayingState());
    }
}
