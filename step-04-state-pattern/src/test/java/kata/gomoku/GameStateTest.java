package kata.gomoku;

import static kata.gomoku.Positions.at;
import static kata.gomoku.Positions.newGame;
import static kata.gomoku.Positions.position;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Queue;
import kata.events.EventBus;
import kata.gomoku.GomokuEvent.CellClicked;
import kata.gomoku.GomokuEvent.RestartClicked;
import org.junit.jupiter.api.Test;

/** Every arrow of the state diagram, and the inputs that must draw none. */
class GameStateTest {
    private static final String BOTH_ONE_SHORT = """
            X X X X .
            O O O O .
            """;

    private final EventBus bus = new EventBus();
    private final Queue<Runnable> pauses = new ArrayDeque<>();

    @Test
    void aMovePassesTheTurnAndTheAnswerPassesItBack() {
        var controller = start(newGame(15));
        click(7, 7);
        assertThat(controller.state()).isInstanceOf(AiThinkingState.class);
        pauses.remove().run();
        assertThat(controller.state()).isInstanceOf(PlayingState.class);
    }

    @Test
    void aRejectedMoveKeepsTheTurn() {
        var controller = start(position("X O"));
        click(1, 0);
        assertThat(controller.state()).isInstanceOf(PlayingState.class);
    }

    @Test
    void thePlayersWinEndsTheGame() {
        var controller = start(position(BOTH_ONE_SHORT));
        click(4, 0);
        assertThat(controller.state()).isInstanceOf(GameOverState.class);
        assertThat(pauses).isEmpty();
    }

    @Test
    void theComputersWinEndsTheGame() {
        var controller = start(position(BOTH_ONE_SHORT));
        click(9, 9);
        pauses.remove().run();
        assertThat(controller.state()).isInstanceOf(GameOverState.class);
    }

    @Test
    void aDrawEndsTheGame() {
        var controller = start(newGame(1));
        click(0, 0);
        assertThat(controller.state()).isInstanceOf(GameOverState.class);
    }

    @Test
    void onlyARestartLeavesTheEnd() {
        var controller = start(position(BOTH_ONE_SHORT));
        click(4, 0);
        click(9, 9);
        assertThat(controller.state()).isInstanceOf(GameOverState.class);
        bus.emit(new RestartClicked());
        assertThat(controller.state()).isInstanceOf(PlayingState.class);
    }

    @Test
    void aPauseFromBeforeARestartDoesNotEndALaterTurn() {
        var controller = start(newGame(15));
        click(7, 7);
        bus.emit(new RestartClicked());
        click(3, 3);
        pauses.remove().run();
        assertThat(controller.state()).isInstanceOf(AiThinkingState.class);
    }

    private GameController start(GameLogic game) {
        var controller = new GameController(game, new AIPlayer(game), pauses::add, new PlayingState());
        controller.start(bus);
        return controller;
    }

    private void click(int column, int row) {
        bus.emit(new CellClicked(at(column, row)));
    }
}
