package kata.gomoku;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import kata.events.EventBus;
import kata.gomoku.GomokuEvent.GameEnded;
import kata.gomoku.GomokuEvent.MoveMade;
import kata.gomoku.GomokuEvent.Restarted;

/** The rules, and the history of one game. Black starts, and five or more in a row wins. */
public final class GameLogic {
    private static final int WINNING_LENGTH = 5;

    private final EventBus bus;
    private final Board board;
    private final List<Move> history = new ArrayList<>();
    private Optional<Win> win = Optional.empty();

    public GameLogic(int size, EventBus bus) {
        this.bus = bus;
        board = new Board(size);
    }

    /** Plays a stone for the side whose turn it is. */
    public Outcome makeMove(Point point) {
        if (isOver() || !board.isFree(point)) {
            return Outcome.REJECTED;
        }
        Move move = new Move(point, turn());
        board.set(point, move.stone());
        history.add(move);
        win = checkWin(move);
        Outcome outcome = outcome();
        bus.emit(new MoveMade(move));
        if (outcome != Outcome.PLAYED) {
            bus.emit(new GameEnded(win));
        }
        return outcome;
    }

    public void restart() {
        board.clear();
        history.clear();
        win = Optional.empty();
        bus.emit(new Restarted());
    }

    public Stone turn() {
        return history.size() % 2 == 0 ? Stone.BLACK : Stone.WHITE;
    }

    public boolean isOver() {
        return win.isPresent() || history.size() == board.size() * board.size();
    }

    public Optional<Win> win() {
        return win;
    }

    /** The moves, oldest first, as a read-only view that follows the game. */
    public List<Move> history() {
        return Collections.unmodifiableList(history);
    }

    public Board board() {
        return board;
    }

    private Outcome outcome() {
        if (!isOver()) {
            return Outcome.PLAYED;
        }
        return win.isPresent() ? Outcome.WON : Outcome.DRAWN;
    }

    private Optional<Win> checkWin(Move move) {
        for (Direction direction : Direction.ALL) {
            int before = countStones(move, direction, -1);
            int after = countStones(move, direction, 1);
            if (before + 1 + after >= WINNING_LENGTH) {
                Point from = move.point().step(direction, -before);
                Point to = move.point().step(direction, after);
                return Optional.of(new Win(move.stone(), from, to));
            }
        }
        return Optional.empty();
    }

    private int countStones(Move move, Direction direction, int sign) {
        int count = 0;
        while (board.holds(move.point().step(direction, sign * (count + 1)), move.stone())) {
            count++;
        }
        return count;
    }
}
