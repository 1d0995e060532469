package kata.extensions.review;

import kata.gomoku.GameController;
import kata.gomoku.GameLogic;
import kata.gomoku.GameState;
import kata.gomoku.Outcome;
import kata.gomoku.Point;

/** An earlier position is on show. The opponent keeps still, and the player may play on from here. */
final class ReviewingState implements GameState {
    @Override
    public void cellClicked(GameController controller, Point point) {
        GameLogic game = controller.game();
        if (!controller.opponent().plays(game.turn()) && game.makeMove(point) != Outcome.REJECTED) {
            controller.resume();
        }
    }
}
