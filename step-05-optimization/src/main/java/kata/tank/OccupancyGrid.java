package kata.tank;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Which tank holds each cell of the map, so that finding out takes no longer when there are more tanks. */
final class OccupancyGrid {
    private final int columns;
    private final List<Optional<Tank>> holders;

    OccupancyGrid(int columns, int rows) {
        this.columns = columns;
        holders = new ArrayList<>(Collections.nCopies(columns * rows, Optional.empty()));
    }

    Optional<Tank> holderOf(Cell cell) {
        return holders.get(indexOf(cell));
    }

    void claim(Cell cell, Tank tank) {
        holders.set(indexOf(cell), Optional.of(tank));
    }

    void release(Cell cell) {
        holders.set(indexOf(cell), Optional.empty());
    }

    private int indexOf(Cell cell) {
        return cell.row() * columns + cell.column();
    }
}
