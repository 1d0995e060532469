package kata.extensions.engine;

/** The moves worth trying in one position, handed out most urgent first. Each ply of the search reuses its own list. */
final class Moves {
    private static final int CELL_BITS = 9;
    private static final int HINT_URGENCY = 100_000;

    private final Position position;
    private final Weights weights;
    private final History history;

    /** Urgency in the high bits and the cell in the low ones, so that comparing two entries compares their urgency. */
    private final int[] entries;

    private int left;
    private int taken;
    private int topUrgency;
    private int latestUrgency;

    Moves(Position position, Weights weights, History history) {
        this.position = position;
        this.weights = weights;
        this.history = history;
        entries = new int[position.cells()];
    }

    /**
     * Lists the cells where either player would make at least the {@code weakest} threat, with the {@code hint} first.
     * A five to make or to stop is the only move.
     */
    void generate(Threat weakest, int hint) {
        left = 0;
        taken = 0;
        topUrgency = Integer.MIN_VALUE;
        Prospects mover = position.mover();
        Prospects waiter = position.waiter();
        if (mover.has(Threat.FIVE) || waiter.has(Threat.FIVE)) {
            add((mover.has(Threat.FIVE) ? mover : waiter).first(Threat.FIVE), hint);
            return;
        }
        for (int word = 0; word < mover.words(); word++) {
            long cells = mover.cellsReaching(weakest, word) | waiter.cellsReaching(weakest, word);
            for (; cells != 0; cells &= cells - 1) {
                add(word * Long.SIZE + Long.numberOfTrailingZeros(cells), hint);
            }
        }
    }

    int left() {
        return left;
    }

    int taken() {
        return taken;
    }

    /** Takes the most urgent move that is left. Most positions need only a few, so sorting all would be wasted. */
    int take() {
        int best = 0;
        int entry = entries[0];
        for (int i = 1; i < left; i++) {
            if (entries[i] > entry) {
                best = i;
                entry = entries[i];
            }
        }
        entries[best] = entries[--left];
        taken++;
        latestUrgency = entry >> CELL_BITS;
        return entry & ((1 << CELL_BITS) - 1);
    }

    /** How much less urgent the move just taken is than the most urgent one. */
    int shortfall() {
        return Math.max(0, topUrgency - latestUrgency);
    }

    private void add(int cell, int hint) {
        int urgency = weights.urgency(
                        position.mover().cross(cell), position.waiter().cross(cell))
                + weights.nearness(
                        position.distance(cell, position.moveAgo(2)), position.distance(cell, position.moveAgo(1)))
                + history.bonus(cell);
        topUrgency = Math.max(topUrgency, urgency);
        entries[left++] = ((cell == hint ? HINT_URGENCY : urgency) << CELL_BITS) | cell;
    }
}
