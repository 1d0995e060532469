package kata.gomoku.news;

import java.util.List;
import kata.messaging.Channel;

/** All that there is to know about a game. A cell is {@code row * SIZE + column}, and Black has the even moves. */
public final class Position {
    public static final int SIZE = 15;
    public static final Channel<Position> CHANGED = new Channel<>(Position.class);

    private final List<Integer> moves;
    private final List<Integer> winningCells;

    public Position(List<Integer> moves, List<Integer> winningCells) {
        this.moves = List.copyOf(moves);
        this.winningCells = List.copyOf(winningCells);
    }

    public List<Integer> moves() {
        return moves;
    }

    /** From one end of the line to the other; none if nobody has won. */
    public List<Integer> winningCells() {
        return winningCells;
    }

    public boolean blackIsNext() {
        return moves.size() % 2 == 0;
    }

    public boolean isFull() {
        return moves.size() == SIZE * SIZE;
    }
}
