package kata.extensions.engine;

/** How well each cell has served each player elsewhere in this search. A key point stays one through many variations. */
final class History {
    private static final int AFTER_SUCCESS = 150;
    private static final int AFTER_FAILURE = -75;
    private static final int MIN_PLIES = 2;
    private static final int MAX_PLIES = 8;
    private static final int INERTIA = 32;

    private final Position position;
    private final int[][] bonus;

    History(Position position) {
        this.position = position;
        bonus = new int[2][position.cells()];
    }

    /** What to add to the urgency of a move by the player to move. */
    int bonus(int cell) {
        return bonus[position.turn()][cell];
    }

    /** Nudges a running average, and further for a deeper search. */
    void learn(int cell, int plies, boolean success) {
        if (plies >= MIN_PLIES) {
            int target = success ? AFTER_SUCCESS : AFTER_FAILURE;
            bonus[position.turn()][cell] += (target - bonus(cell)) * Math.min(plies, MAX_PLIES) / INERTIA;
        }
    }
}
