package kata.extensions.engine;

/**
 * The {@link Shape} at the centre of every possible window of nine cells, worked out once.
 *
 * <p>A window is two sets of nine bits: the player's stones, and the cells that block the player.
 */
final class ShapeTable {
    /** How far a five through a cell can reach to either side. */
    static final int REACH = 4;

    static final int WIDTH = 2 * REACH + 1;
    static final int WINDOW = (1 << WIDTH) - 1;

    private static final int CENTRE = 1 << REACH;
    private static final Shape[] SHAPES = Shape.values();
    private static final byte[] ORDINALS = new byte[1 << (2 * WIDTH)];

    static {
        // Fullest windows first, because a window's shape follows from those with one more stone.
        for (int stones = WINDOW; stones >= 0; stones--) {
            for (int blocked = 0; blocked <= WINDOW; blocked++) {
                if ((stones & blocked) == 0 && ((stones | blocked) & CENTRE) == 0) {
                    ORDINALS[(stones << WIDTH) | blocked] =
                            (byte) classify(stones, blocked).ordinal();
                }
            }
        }
    }

    private ShapeTable() {}

    /** The ordinal of the shape made by a stone on the window's centre, which must be empty. */
    static int lookUp(int stones, int blocked) {
        return ORDINALS[(stones << WIDTH) | blocked];
    }

    private static Shape classify(int stones, int blocked) {
        if (holdsFive(stones | CENTRE)) {
            return Shape.FIVE;
        }
        Shape best = Shape.DEAD;
        int ways = 0;
        for (int empty = WINDOW & ~(stones | blocked | CENTRE); empty != 0; empty &= empty - 1) {
            Shape next = SHAPES[lookUp(stones | Integer.lowestOneBit(empty), blocked)].family();
            if (next.compareTo(best) > 0) {
                best = next;
                ways = 1;
            } else if (next == best) {
                ways++;
            }
        }
        return best.oneStoneEarlier(ways);
    }

    private static boolean holdsFive(int stones) {
        return (stones & (stones >> 1) & (stones >> 2) & (stones >> 3) & (stones >> 4)) != 0;
    }
}
