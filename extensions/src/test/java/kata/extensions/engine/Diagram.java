package kata.extensions.engine;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A position drawn from the top left corner: X is to move, O waits, and * marks the free cells that a test expects. */
record Diagram(int size, String drawing) {
    Diagram(String drawing) {
        this(15, drawing);
    }

    Board board() {
        return new Board(size, cells('X'), cells('O'));
    }

    Position position() {
        return new Position(board(), Weights.TUNED);
    }

    Set<Cell> marked() {
        return cells('*');
    }

    private Set<Cell> cells(char symbol) {
        List<String> rows = drawing.replace(" ", "").lines().toList();
        Set<Cell> cells = new HashSet<>();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                if (rows.get(y).charAt(x) == symbol) {
                    cells.add(new Cell(x, y));
                }
            }
        }
        return cells;
    }
}
