package kata.extensions.engine;

import java.util.function.IntUnaryOperator;

/** The four {@link Shape}s that cross at a cell, packed four bits each into an index for lookup tables. */
final class Cross {
    static final int DIRECTIONS = 4;

    /** Dead in all directions, as every occupied cell is. */
    static final int DEAD = 0;

    private static final int BITS = 4;
    private static final int MASK = (1 << BITS) - 1;
    private static final int SHAPES = Shape.values().length;

    private Cross() {}

    /** The ordinal of the shape in one direction. */
    static int shape(int cross, int direction) {
        return (cross >> (BITS * direction)) & MASK;
    }

    static int with(int cross, int direction, int shape) {
        return (cross & ~(MASK << (BITS * direction))) | (shape << (BITS * direction));
    }

    /** Works out a function for every cross, so that the search only has to look it up. */
    static short[] tabulate(IntUnaryOperator function) {
        short[] table = new short[1 << (BITS * DIRECTIONS)];
        for (int cross = 0; cross < table.length; cross++) {
            if (isValid(cross)) {
                table[cross] = (short) function.applyAsInt(cross);
            }
        }
        return table;
    }

    private static boolean isValid(int cross) {
        return shape(cross, 0) < SHAPES
                && shape(cross, 1) < SHAPES
                && shape(cross, 2) < SHAPES
                && shape(cross, 3) < SHAPES;
    }
}
