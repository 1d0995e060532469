package kata.gomoku;

/** What a stone of one colour would be worth at each point of the board. */
final class ScoreSheet {
    private final int size;
    private final PackedLines[] directions;

    // A lone stone makes no pattern, so on an empty board every score is zero.
    private final int[][] byDirection;
    private final int[] totals;

    ScoreSheet(int size, Stone colour) {
        this.size = size;
        directions = Direction.ALL.stream()
                .map(direction -> new PackedLines(size, direction, colour))
                .toArray(PackedLines[]::new);
        byDirection = new int[directions.length][size * size];
        totals = new int[size * size];
    }

    void set(Point point, Stone stone) {
        for (PackedLines lines : directions) {
            lines.set(point.column(), point.row(), stone);
            rescoreAround(point, lines);
        }
    }

    int scoreAt(Point point) {
        return totals[point.row() * size + point.column()];
    }

    private void rescoreAround(Point point, PackedLines lines) {
        Direction direction = lines.direction();
        int[] scores = byDirection[direction.ordinal()];
        for (int i = -Pattern.REACH; i <= Pattern.REACH; i++) {
            // Point.step would read better, but it allocates.
            int column = point.column() + i * direction.dx();
            int row = point.row() + i * direction.dy();
            if (column >= 0 && column < size && row >= 0 && row < size) {
                int cell = row * size + column;
                int score = lines.score(column, row);
                totals[cell] += score - scores[cell];
                scores[cell] = score;
            }
        }
    }
}
