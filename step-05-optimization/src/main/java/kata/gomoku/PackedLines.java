package kata.gomoku;

/** The board as one colour sees it in one direction: each line is a long, with one bit to a cell. */
final class PackedLines {
    /** A line needs spare bits before its first cell, which stand for the edge. */
    private static final int MAX_SIZE = Long.SIZE - Pattern.REACH;

    private static final int WINDOW_MASK = (1 << PatternTable.WINDOW) - 1;

    private final int size;
    private final Direction direction;
    private final Stone colour;
    private final long[] own;
    private final long[] empty;

    PackedLines(int size, Direction direction, Stone colour) {
        if (size > MAX_SIZE) {
            throw new IllegalArgumentException("The board is too large for a line to fit in a long");
        }
        this.size = size;
        this.direction = direction;
        this.colour = colour;
        own = new long[3 * size];
        empty = new long[3 * size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                empty[line(column, row)] |= bit(column, row);
            }
        }
    }

    Direction direction() {
        return direction;
    }

    void set(int column, int row, Stone stone) {
        int line = line(column, row);
        long bit = bit(column, row);
        own[line] = stone == colour ? own[line] | bit : own[line] & ~bit;
        empty[line] = stone == Stone.EMPTY ? empty[line] | bit : empty[line] & ~bit;
    }

    /** What a stone here would be worth in this direction. */
    int score(int column, int row) {
        int line = line(column, row);
        int place = place(column, row);
        return PatternTable.SHARED.score(window(own[line], place), window(empty[line], place));
    }

    private static int window(long line, int place) {
        return (int) (line >>> place) & WINDOW_MASK;
    }

    private long bit(int column, int row) {
        return 1L << (place(column, row) + Pattern.REACH);
    }

    /** A step in the direction leaves this number unchanged, so it names the line. The offset keeps it positive. */
    private int line(int column, int row) {
        return column * direction.dy() - row * direction.dx() + 2 * size;
    }

    private int place(int column, int row) {
        return direction == Direction.DOWN ? row : column;
    }
}
