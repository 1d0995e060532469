package kata.gomoku;

/** What a stone of one colour would be worth at each point of the board. */
final class ScoreSheet {
    private final int size;
    private final PackedLines[] directions;

    /** A lone stone makes no pattern, so an empty board starts at zero. */
    private final int[] totals;

    ScoreSheet(int size, Stone colour) {
        this.size = size;
        directions = Direction.ALL.stream()
                .map(direction -> new PackedLines(size, direction, colour))
                .toArray(PackedLines[]::new);
        totals = new int[size * size];
    }

    /** Takes the old scores of the points within reach out of their totals, and puts the new ones in. */
    void set(Point point, Stone stone) {
        for (PackedLines lines : directions) {
            addScoresAround(point, lines, -1);
            lines.set(point.column(), point.row(), stone);
            addScoresAround(point, lines, 1);
        }
    }

    int scoreAt(Point point) {
        return totals[point.row() * size + point.column()];
    }

    private void addScoresAround(Point point, PackedLines lines, int sign) {
        for (int i = -Pattern.REACH; i <= Pattern.REACH; i++) {
            // Point.step would read better, but it allocates.
            int column = point.column() + i * lines.direction().dx();
            int row = point.row() + i * lines.direction().dy();
            if (column >= 0 && column < size && row >= 0 && row < size) {
                totals[row * size + column] += sign * lines.score(column, row);
            }
        }
    }
}
