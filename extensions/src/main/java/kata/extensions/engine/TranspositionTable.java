package kata.extensions.engine;

/**
 * Remembers what the search found in a position, for when other moves lead there or the next iteration returns.
 *
 * <p>An entry is one long. From the top: 26 bits of the hash, then score (16), depth (11), move (9) and two flags.
 */
final class TranspositionTable {
    static final long MISS = Position.NO_CELL << 2;

    private static final int AT_LEAST = 1;
    private static final int AT_MOST = 2;
    private static final int MOVE_SHIFT = 2;
    private static final int DEPTH_SHIFT = 11;
    private static final int SCORE_SHIFT = 22;
    private static final long CHECK_MASK = -1L << 38;

    private final long[] entries;

    TranspositionTable(int bytes) {
        entries = new long[Integer.highestOneBit(Math.max(1, bytes / Long.BYTES))];
    }

    /** The entry for a position, or {@code MISS}, which has no move and settles nothing. */
    long find(long hash) {
        long entry = entries[slot(hash)];
        return ((entry ^ hash) & CHECK_MASK) == 0 ? entry : MISS;
    }

    void store(long hash, int move, int depth, int score, int bounds) {
        entries[slot(hash)] = (hash & CHECK_MASK)
                | ((score & 0xFFFFL) << SCORE_SHIFT)
                | ((long) depth << DEPTH_SHIFT)
                | ((long) move << MOVE_SHIFT)
                | bounds;
    }

    /** A score is exact only inside the window that was searched. Outside it, the truth may lie further out still. */
    static int bounds(int score, int alpha, int beta) {
        return (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
    }

    /** Whether the entry shows that the truth lies outside the window, on the side where its score lies. */
    static boolean liesOutside(long entry, int score, int alpha, int beta) {
        return (score >= beta && (entry & AT_LEAST) != 0) || (score <= alpha && (entry & AT_MOST) != 0);
    }

    static int move(long entry) {
        return (int) (entry >> MOVE_SHIFT) & 0x1FF;
    }

    static int depth(long entry) {
        return (int) (entry >> DEPTH_SHIFT) & 0x7FF;
    }

    static int score(long entry) {
        return (short) (entry >> SCORE_SHIFT);
    }

    private int slot(long hash) {
        return (int) hash & (entries.length - 1);
    }
}
