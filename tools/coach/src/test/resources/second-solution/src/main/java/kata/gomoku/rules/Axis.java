package kata.gomoku.rules;

import kata.gomoku.news.Position;

public enum Axis {
    ROW(1, 0),
    COLUMN(0, 1),
    SLOPE_DOWN(1, 1),
    SLOPE_UP(1, -1);

    public static final int OFF_THE_BOARD = -1;

    private final int right;
    private final int down;

    Axis(int right, int down) {
        this.right = right;
        this.down = down;
    }

    public int shift(int cell, int distance) {
        int x = cell % Position.SIZE + right * distance;
        int y = cell / Position.SIZE + down * distance;
        boolean inside = Math.min(x, y) >= 0 && Math.max(x, y) < Position.SIZE;
        return inside ? y * Position.SIZE + x : OFF_THE_BOARD;
    }
}
