package kata.extensions.engine;

import static kata.extensions.engine.ShapeTable.REACH;
import static kata.extensions.engine.ShapeTable.WINDOW;

/**
 * The board's lines in one direction, as bits: an int for each line and player, and one for the line's free cells.
 *
 * <p>The board starts at bit {@code REACH}, so the window around any cell is one shift away. Bits beyond the edge are
 * neither stones nor free, which is all it takes to make them block both players.
 */
final class Lines {
    private final int step;
    private final int[] lineOf;
    private final int[] offsetOf;
    private final int[][] stones;
    private final int[] free;

    /** The lines that run {@code dx} (0 or 1) across for every {@code dy} down. */
    Lines(int size, int dx, int dy) {
        step = dy * size + dx;
        lineOf = new int[size * size];
        offsetOf = new int[size * size];
        stones = new int[2][3 * size];
        free = new int[3 * size];
        for (int cell = 0; cell < size * size; cell++) {
            int x = cell % size;
            int y = cell / size;
            lineOf[cell] = size + dx * y - dy * x;
            offsetOf[cell] = dx == 0 ? y : x;
            free[lineOf[cell]] |= bit(cell);
        }
    }

    /** Puts the player's stone on a free cell, or takes it off again. */
    void toggle(int player, int cell) {
        stones[player][lineOf[cell]] ^= bit(cell);
        free[lineOf[cell]] ^= bit(cell);
    }

    boolean isFree(int cell) {
        return (free[lineOf[cell]] & bit(cell)) != 0;
    }

    /** How far along its line a cell lies: its x, or in a column its y. */
    int offset(int cell) {
        return offsetOf[cell];
    }

    /** The free cells in the window around a cell, a bit for each. */
    int freeAround(int cell) {
        return (free[lineOf[cell]] >> offsetOf[cell]) & WINDOW;
    }

    /** The cell that a bit of the window around {@code centre} stands for. */
    int cellAt(int centre, int bit) {
        return centre + (bit - REACH) * step;
    }

    /** The ordinal of the {@link Shape} that the player would make on a free cell. */
    int shape(int player, int cell) {
        int own = (stones[player][lineOf[cell]] >> offsetOf[cell]) & WINDOW;
        return ShapeTable.lookUp(own, WINDOW ^ own ^ freeAround(cell));
    }

    private int bit(int cell) {
        return 1 << (offsetOf[cell] + REACH);
    }
}
