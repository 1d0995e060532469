package kata.extensions.engine;

/**
 * What one player could make on each free cell, with the cells filed by threat and their values summed.
 *
 * <p>A set of cells is a few longs ("words") with a bit for each cell. Java shifts a long modulo 64, so
 * {@code 1L << cell} is the cell's bit within its word.
 */
final class Prospects {
    private static final int WORD_SHIFT = 6;

    private final Weights weights;
    private final char[] crosses;
    private final int words;
    private final long[] cellsByThreat;
    private final int[] counts = new int[Threat.COUNT];
    private int valueToMove;
    private int valueWaiting;

    Prospects(int cells, Weights weights) {
        this.weights = weights;
        crosses = new char[cells];
        words = cells / Long.SIZE + 1;
        cellsByThreat = new long[Threat.COUNT * words];
    }

    void copyFrom(Prospects other) {
        System.arraycopy(other.crosses, 0, crosses, 0, crosses.length);
        System.arraycopy(other.cellsByThreat, 0, cellsByThreat, 0, cellsByThreat.length);
        System.arraycopy(other.counts, 0, counts, 0, counts.length);
        valueToMove = other.valueToMove;
        valueWaiting = other.valueWaiting;
    }

    int cross(int cell) {
        return crosses[cell];
    }

    void setShape(int cell, int direction, int shape) {
        setCross(cell, Cross.with(crosses[cell], direction, shape));
    }

    void setCross(int cell, int cross) {
        int old = crosses[cell];
        if (cross == old) {
            return;
        }
        crosses[cell] = (char) cross;
        valueToMove += weights.valueToMove(cross) - weights.valueToMove(old);
        valueWaiting += weights.valueWaiting(cross) - weights.valueWaiting(old);
        refile(cell, Threat.lookUp(old), Threat.lookUp(cross));
    }

    private void refile(int cell, int from, int to) {
        counts[from]--;
        counts[to]++;
        cellsByThreat[from * words + (cell >> WORD_SHIFT)] ^= 1L << cell;
        cellsByThreat[to * words + (cell >> WORD_SHIFT)] ^= 1L << cell;
    }

    int count(Threat threat) {
        return counts[threat.ordinal()];
    }

    boolean has(Threat threat) {
        return count(threat) > 0;
    }

    boolean canMakeFour() {
        return count(Threat.FOUR) + count(Threat.FOUR_PLUS) + count(Threat.FOUR_THREE) + count(Threat.OPEN_FOUR) > 0;
    }

    boolean reaches(int cell, Threat threat) {
        return Threat.lookUp(crosses[cell]) >= threat.ordinal();
    }

    /** How many longs a set of cells takes. */
    int words() {
        return words;
    }

    /** One word of the set of cells that threaten at least {@code weakest}. */
    long cellsReaching(Threat weakest, int word) {
        long cells = 0;
        for (int threat = weakest.ordinal(); threat < Threat.COUNT; threat++) {
            cells |= cellsByThreat[threat * words + word];
        }
        return cells;
    }

    /** The first cell with a threat that the player is known to have. */
    int first(Threat threat) {
        int word = 0;
        while (cellsByThreat[threat.ordinal() * words + word] == 0) {
            word++;
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(cellsByThreat[threat.ordinal() * words + word]);
    }

    /** What these prospects are worth to a player who is to move, or who must wait. */
    int value(boolean toMove) {
        int value = toMove ? valueToMove : valueWaiting;
        for (int threat = Threat.DOUBLE_TWO.ordinal(); threat < Threat.FIVE.ordinal(); threat++) {
            value += weights.threatBonus(toMove, threat, counts[threat]);
        }
        return value;
    }
}
