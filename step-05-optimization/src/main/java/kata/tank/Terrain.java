package kata.tank;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The ground of a battlefield, and the barriers that still stand on it. */
final class Terrain {
    private final Map<Cell, Barrier> barriers = new HashMap<>();
    private final Battlefield field;
    private final int columns;
    private final int rows;
    private final Cell base;

    /** The map is rows of equal length, with one {@link Tile} symbol for each cell, and one base. */
    Terrain(Battlefield field, String map) {
        this.field = field;
        List<String> lines = map.lines().toList();
        columns = lines.get(0).length();
        rows = lines.size();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                place(Tile.of(lines.get(row).charAt(column)), new Cell(column, row));
            }
        }
        base = barriers.keySet().stream()
                .filter(cell -> tileAt(cell) == Tile.BASE)
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException("The map has no base"));
    }

    int columns() {
        return columns;
    }

    int rows() {
        return rows;
    }

    Cell base() {
        return base;
    }

    /** All that lies off the map counts as steel, which is why nothing can leave. */
    Tile tileAt(Cell cell) {
        if (cell.column() < 0 || cell.column() >= columns || cell.row() < 0 || cell.row() >= rows) {
            return Tile.STEEL;
        }
        return barriers.containsKey(cell) ? barriers.get(cell).tile() : Tile.GROUND;
    }

    /** Lets a shell strike the cell, and says whether that stops it. */
    boolean hit(Cell cell) {
        Tile tile = tileAt(cell);
        if (tile == Tile.BRICK || tile == Tile.BASE) {
            Objects.requireNonNull(barriers.remove(cell)).destroy();
            field.explode("explosion", cell.bounds());
        }
        if (tile == Tile.BASE) {
            place(Tile.RUIN, cell);
            field.scoreboard().baseDestroyed();
        }
        return tile.stopsShells();
    }

    private void place(Tile tile, Cell cell) {
        if (tile != Tile.GROUND) {
            barriers.put(cell, new Barrier(field, tile, cell));
        }
    }
}
