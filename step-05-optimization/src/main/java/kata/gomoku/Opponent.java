package kata.gomoku;

import java.util.function.Consumer;

/** Whoever makes the moves that the player does not click. */
public interface Opponent {
    boolean plays(Stone stone);

    /** Starts to look for a move. The answer comes on the thread of the game, and never after a cancel. */
    Thinking think(Consumer<Point> answer);

    /** A move that has been asked for. */
    @FunctionalInterface
    interface Thinking {
        void cancel();
    }
}
