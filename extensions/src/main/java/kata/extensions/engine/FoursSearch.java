package kata.extensions.engine;

import static kata.extensions.engine.Score.UNDECIDED;

/**
 * Looks for a win by continuous fours. Each four leaves one reply, so this search is narrow enough to run at every
 * leaf, and sees wins that lie far beyond the main search's depth.
 */
final class FoursSearch {
    private static final int MAX_FOURS = 10;

    private final Position position;
    private final StaticWins staticWins;
    private final Budget budget;

    FoursSearch(Position position, StaticWins staticWins, Budget budget) {
        this.position = position;
        this.staticWins = staticWins;
        this.budget = budget;
    }

    /** The score of the mover's win, or {@code UNDECIDED}. Neither side may have a four on the board. */
    int findWin() {
        Prospects mover = position.mover();
        // A four that builds nothing else is no way to begin.
        for (int word = 0; word < mover.words(); word++) {
            for (long cells = mover.cellsReaching(Threat.FOUR_PLUS, word); cells != 0; cells &= cells - 1) {
                int score = playFour(word * Long.SIZE + Long.numberOfTrailingZeros(cells), MAX_FOURS);
                if (score != UNDECIDED) {
                    return score;
                }
            }
        }
        return UNDECIDED;
    }

    private int playFour(int cell, int foursLeft) {
        budget.countNode();
        position.play(cell);
        budget.countNode();
        position.play(position.waiter().first(Threat.FIVE));
        int score = staticWins.score();
        if (score == UNDECIDED && foursLeft > 1 && !budget.isSpent()) {
            score = followUp(cell, foursLeft - 1);
        }
        position.undo();
        position.undo();
        return Score.isWin(score) ? score : UNDECIDED;
    }

    /** Tries only fours in line with the last one: the others seldom gain anything from it. */
    private int followUp(int lastFour, int foursLeft) {
        if (position.waiter().has(Threat.FIVE)) {
            int block = position.waiter().first(Threat.FIVE);
            return position.mover().reaches(block, Threat.FOUR) ? playFour(block, foursLeft) : UNDECIDED;
        }
        for (int direction = 0; direction < Cross.DIRECTIONS; direction++) {
            Lines line = position.lines(direction);
            for (int bits = line.freeAround(lastFour); bits != 0; bits &= bits - 1) {
                int cell = line.cellAt(lastFour, Integer.numberOfTrailingZeros(bits));
                if (isFourBuildingOn(cell, direction)) {
                    int score = playFour(cell, foursLeft);
                    if (score != UNDECIDED) {
                        return score;
                    }
                }
            }
        }
        return UNDECIDED;
    }

    private boolean isFourBuildingOn(int cell, int direction) {
        Prospects mover = position.mover();
        return mover.reaches(cell, Threat.FOUR)
                && Cross.shape(mover.cross(cell), direction) >= Shape.CLOSED_THREE.ordinal();
    }
}
