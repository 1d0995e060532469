package kata.extensions.review;

import kata.events.EventBus;
import kata.gomoku.GameController;
import kata.gomoku.GameLogic;
import kata.gomoku.GameState;
import kata.gomoku.Point;

/** An earlier position is on show. The opponent keeps still, and nothing changes the game. */
record ReviewingState(EventBus bus) implements GameState {
    @Override
    public void cellClicked(GameController controller, Point point) {
        GameLogic game = controller.game();
        if (!controller.opponent().plays(game.turn()) && game.board().isFree(point)) {
            bus.emit(new Timeline.BranchRequested(point));
        }
    }

    @Override
    public void undo(GameController controller) {
        // It would take back all the later moves too.
    }
}
