package kata.extensions.engine;

import java.util.Arrays;

/** Which moves have worked elsewhere in this search. A key point stays one through many variations. */
final class History {
    private static final int AFTER_SUCCESS = 280;
    private static final int AFTER_FAILURE = -90;
    private static final int FOR_KNOWN_ANSWER = 150;
    private static final int MAX_PLIES = 8;
    private static final int INERTIA = 16;

    private final Position position;
    private final int[][] average;
    private final int[] answerTo = new int[Position.NO_CELL + 1];

    History(Position position) {
        this.position = position;
        average = new int[2][position.cells()];
        Arrays.fill(answerTo, Position.NO_CELL);
    }

    /** What to add to the urgency of a move by the player to move. */
    int bonus(int cell) {
        return average[position.turn()][cell] + (answerTo[position.moveAgo(1)] == cell ? FOR_KNOWN_ANSWER : 0);
    }

    /** Nudges the cell's running average, and further for a deeper search. */
    void learn(int cell, int plies, boolean success) {
        int[] own = average[position.turn()];
        int target = success ? AFTER_SUCCESS : AFTER_FAILURE;
        own[cell] += (target - own[cell]) * Math.min(plies, MAX_PLIES) / INERTIA;
        if (success) {
            answerTo[position.moveAgo(1)] = cell;
        }
    }
}
