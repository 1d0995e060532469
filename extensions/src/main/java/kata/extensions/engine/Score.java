package kata.extensions.engine;

/**
 * The scale of scores, always from the mover's side. A guess of 200 means odds of e to 1. Beyond all guesses lie
 * proven results, where a quicker win scores higher.
 */
final class Score {
    static final int DRAW = 0;
    static final int INFINITE = 31_000;

    /** No score at all: only a search can tell. */
    static final int UNDECIDED = Integer.MIN_VALUE;

    private static final int WIN = 30_000;
    private static final int MAX_GUESS = 10_000;

    private Score() {}

    static int ofGuess(int guess) {
        return Math.max(-MAX_GUESS, Math.min(MAX_GUESS, guess));
    }

    /** Five in a row, so many plies from the root. */
    static int winAt(int ply) {
        return WIN - ply;
    }

    static boolean isWin(int score) {
        return score > MAX_GUESS;
    }

    static boolean isLoss(int score) {
        return score < -MAX_GUESS;
    }

    static boolean isProven(int score) {
        return isWin(score) || isLoss(score);
    }

    /** The same result, counted from a position so many plies further down. */
    static int seenFrom(int ply, int score) {
        return isProven(score) ? score + Integer.signum(score) * ply : score;
    }
}
