package kata.extensions.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PositionTest {
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    @ParameterizedTest
    @ValueSource(ints = {5, 8, 15, 20})
    void playingAndUndoingAgreeWithReadingTheBoardAfresh(int size) {
        Board board = Board.empty(size);
        Position position = new Position(board, Weights.TUNED);
        List<Integer> cells = shuffledCells(size);
        for (int i = 0; i < Math.min(60, cells.size() - 1); i++) {
            position.play(cells.get(i + 1));
            position.undo();
            position.play(cells.get(i));
            board = board.after(position.cell(cells.get(i)));
            assertThat(describe(position)).isEqualTo(describe(new Position(board, Weights.TUNED)));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 9, 20})
    void seesAFiveExactlyWhereCountingStonesFindsOne(int size) {
        Position position = new Position(Board.empty(size), Weights.TUNED);
        Board board = Board.empty(size);
        for (int cell : shuffledCells(size)) {
            assertThat(position.mover().reaches(cell, Threat.FIVE)).isEqualTo(makesFive(board, position.cell(cell)));
            position.play(cell);
            board = board.after(position.cell(cell));
        }
    }

    @Test
    void theHashIgnoresTheOrderOfMovesButNotWhoMadeThem() {
        assertThat(hashAfter(1, 2, 3)).isEqualTo(hashAfter(3, 2, 1)).isNotEqualTo(hashAfter(2, 1, 3));
    }

    private static long hashAfter(int... cells) {
        Position position = new Position(Board.empty(5), Weights.TUNED);
        IntStream.of(cells).forEach(position::play);
        return position.hash();
    }

    private static List<Integer> shuffledCells(int size) {
        List<Integer> cells =
                new ArrayList<>(IntStream.range(0, size * size).boxed().toList());
        Collections.shuffle(cells, new Random(size));
        return cells;
    }

    private static List<Number> describe(Position position) {
        List<Number> facts = new ArrayList<>(List.of(position.evaluate()));
        for (Prospects prospects : List.of(position.mover(), position.waiter())) {
            IntStream.range(0, position.cells()).map(prospects::cross).forEach(facts::add);
            IntStream.range(0, prospects.words())
                    .mapToLong(word -> prospects.cellsReaching(Threat.THREE, word))
                    .forEach(facts::add);
        }
        return facts;
    }

    private static boolean makesFive(Board board, Cell cell) {
        for (int[] step : DIRECTIONS) {
            if (run(board, cell, step[0], step[1]) + run(board, cell, -step[0], -step[1]) >= 4) {
                return true;
            }
        }
        return false;
    }

    private static int run(Board board, Cell from, int dx, int dy) {
        Cell next = new Cell(from.x() + dx, from.y() + dy);
        return board.own().contains(next) ? 1 + run(board, next, dx, dy) : 0;
    }
}
