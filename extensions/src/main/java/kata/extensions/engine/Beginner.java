package kata.extensions.engine;

import java.util.SplittableRandom;

/** Makes a five and blocks a four. Otherwise it plays any of the likelier cells, so it misses most open threes. */
final class Beginner {
    private static final int CHOICES = 8;

    private Beginner() {}

    static Cell choose(Board board) {
        Position position = new Position(board, Weights.TUNED);
        Moves moves = new Moves(position, Weights.TUNED, new History(position));
        moves.generate(Threat.TWO, Position.NO_CELL);
        if (moves.left() == 0) {
            return board.freeCellNearestCentre();
        }
        int skipped = new SplittableRandom(position.hash()).nextInt(Math.min(CHOICES, moves.left()));
        for (int i = 0; i < skipped; i++) {
            moves.take();
        }
        return position.cell(moves.take());
    }
}
