package kata.extensions.gomoku;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import kata.events.EventBus;
import kata.extensions.records.GameRecord;
import kata.extensions.review.Timeline;
import kata.gomoku.BoardManager;
import kata.gomoku.GameController;
import kata.gomoku.GameLogic;
import kata.gomoku.Opponent;
import kata.gomoku.Stone;
import org.jspecify.annotations.Nullable;

/** One game, wired as in step 05, with the extensions plugged in beside the original parts. */
final class Match {
    private final EventBus bus = new EventBus();
    private final GameLogic game;
    private final BoardManager board;
    private final GameController controller;
    private final Timeline timeline;
    private @Nullable Runnable hangUp;
    private @Nullable Path file;
    private GameRecord saved;

    Match(GameRecord start, Function<GameLogic, Opponent> opponent) {
        board = new BoardManager(start.size(), bus);
        game = start.replay(bus);
        controller = new GameController(game, opponent.apply(game));
        timeline = new Timeline(bus, controller);
        saved = start;
        controller.start(bus);
    }

    EventBus bus() {
        return bus;
    }

    GameLogic game() {
        return game;
    }

    BoardManager board() {
        return board;
    }

    Timeline timeline() {
        return timeline;
    }

    Opponent opponent() {
        return controller.opponent();
    }

    int size() {
        return game.board().size();
    }

    /** Takes the turn up afresh, because the opponent has changed. */
    void reconsider() {
        if (!timeline.isReviewing()) {
            controller.resume();
        }
    }

    void goOnline(Runnable hangUp) {
        this.hangUp = hangUp;
    }

    boolean isOnline() {
        return hangUp != null;
    }

    boolean hasOpponent() {
        return opponent().plays(Stone.BLACK) || opponent().plays(Stone.WHITE);
    }

    /** A move that another machine has seen cannot be taken back while that machine is still playing. */
    boolean canRewind() {
        return !isOnline() || !hasOpponent();
    }

    GameRecord gameRecord() {
        return GameRecord.of(size(), timeline.standingMoves());
    }

    Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** Notes that the file holds the game as it now stands. */
    void savedIn(Path file) {
        this.file = file;
        saved = gameRecord();
    }

    boolean hasUnsavedMoves() {
        return !gameRecord().moves().isEmpty() && !gameRecord().equals(saved);
    }

    /** Stops all thinking and all talking on this game's behalf. */
    void close() {
        controller.changeState((ended, point) -> {});
        if (hangUp != null) {
            hangUp.run();
        }
    }
}
