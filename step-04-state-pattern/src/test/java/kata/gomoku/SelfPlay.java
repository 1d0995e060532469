package kata.gomoku;

import java.util.List;
import kata.events.EventBus;

/** Something to profile: the AI plays itself from each point of the middle row. See chapter 5. */
public final class SelfPlay {
    private static final int SIZE = 15;
    private static final int ROUNDS = 5;

    private SelfPlay() {}

    public static void main(String[] args) {
        for (int round = 1; round <= ROUNDS; round++) {
            long start = System.nanoTime();
            int fingerprint = 0;
            for (int column = 0; column < SIZE; column++) {
                for (Move move : playFrom(new Point(column, SIZE / 2))) {
                    fingerprint = 31 * fingerprint + move.point().hashCode();
                }
            }
            long millis = (System.nanoTime() - start) / 1_000_000;
            System.out.println("Round " + round + ": " + millis + " ms, fingerprint " + fingerprint);
        }
    }

    private static List<Move> playFrom(Point opening) {
        GameLogic game = new GameLogic(SIZE, new EventBus());
        AIPlayer ai = new AIPlayer(game);
        game.makeMove(opening);
        while (!game.isOver()) {
            game.makeMove(ai.getBestMove());
        }
        return game.history();
    }
}
