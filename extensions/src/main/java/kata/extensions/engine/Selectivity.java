package kata.extensions.engine;

import java.util.Arrays;
import java.util.Set;

/**
 * Decides which lines of play deserve the search's time: forcing ones go deeper, and unlikely ones are cut short.
 * These are bets. They can overlook a win, but never invent one.
 */
final class Selectivity {
    /** Depth is counted in eighths of a ply, so that a move can cost less than a whole one. */
    static final int PLY = 8;

    private static final int MARGIN_AHEAD_PER_PLY = 55;
    private static final int MARGIN_UNDER_THREAT = 125;
    private static final int MARGIN_BEHIND_PER_PLY = 110;
    private static final int MOVES_AT_LEAST = 3;
    private static final double MOVES_PER_PLY = 1.7;
    private static final double REDUCTION_BY_LATENESS = 0.5 * PLY;
    private static final double REDUCTION_BY_SHORTFALL = 0.025;
    private static final int DEFENCE_COST = 4;
    private static final double[] LOG = new double[Position.NO_CELL];

    static {
        Arrays.setAll(LOG, StrictMath::log);
    }

    private final Position position;
    private final Set<Technique> techniques;

    Selectivity(Position position, Set<Technique> techniques) {
        this.position = position;
        this.techniques = techniques;
    }

    /** Whether the opponent has an open three, or anything else that is one move from an open four. */
    boolean isUnderThreat() {
        return position.waiter().has(Threat.OPEN_FOUR);
    }

    /** Under threat, a move must make a four, or take a cell where the opponent could make one. */
    Threat weakestUsefulThreat() {
        return isUnderThreat() && techniques.contains(Technique.THREAT_MOVES) ? Threat.FOUR : Threat.TWO;
    }

    /** Whether the mover is so far ahead that the remaining depth is unlikely to change that. */
    boolean isFarAhead(int guess, int depth, int beta) {
        int margin = MARGIN_AHEAD_PER_PLY * depth / PLY + (isUnderThreat() ? MARGIN_UNDER_THREAT : 0);
        return guess - margin >= beta && !Score.isProven(beta) && techniques.contains(Technique.FUTILITY_PRUNING);
    }

    boolean isFarBehind(int guess, int depth, int alpha) {
        int margin = MARGIN_BEHIND_PER_PLY * (depth + PLY) / PLY;
        return guess + margin <= alpha && !Score.isProven(alpha) && techniques.contains(Technique.FUTILITY_PRUNING);
    }

    /** Whether to skip the remaining moves. While all those tried have lost, the rest must be tried too. */
    boolean hasTriedEnough(Moves moves, int depth, int bestScore) {
        return moves.taken() >= MOVES_AT_LEAST + (int) (MOVES_PER_PLY * depth / PLY)
                && !Score.isLoss(bestScore)
                && position.ply() > 0
                && techniques.contains(Technique.MOVE_COUNT_PRUNING);
    }

    /** How much less deeply to search the move just taken, unless it turns out to be good. */
    int reduction(Moves moves, int depth) {
        if (!techniques.contains(Technique.LATE_MOVE_REDUCTIONS)) {
            return 0;
        }
        double lateness = LOG[depth / PLY + 1] * LOG[moves.taken()];
        return (int) (REDUCTION_BY_LATENESS * lateness + REDUCTION_BY_SHORTFALL * moves.shortfall());
    }

    /** The depth that a move uses up. The fewer the choices, the less it costs to look further. */
    int cost(int move) {
        if (!techniques.contains(Technique.FORCED_REPLY_EXTENSIONS)) {
            return PLY;
        }
        if (position.waiter().has(Threat.FIVE)) {
            return 0;
        }
        return isUnderThreat() && !position.mover().reaches(move, Threat.FOUR) ? DEFENCE_COST : PLY;
    }
}
