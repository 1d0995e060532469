package kata.extensions.engine;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The board that the search plays on. A stone changes only the cells within four steps on its own four lines, so a
 * move copies the previous {@link Prospects} and updates those cells. Undoing it just goes back to the original.
 *
 * <p>A cell is the number {@code y * size + x}. The players are 0, who is to move at the start, and 1.
 */
final class Position {
    /** The largest number that fits the nine bits in which cells are stored. */
    static final int NO_CELL = 511;

    private static final long[] KEYS =
            new SplittableRandom(1).longs(2 * NO_CELL + 1).toArray();
    private static final long TURN_KEY = KEYS[2 * NO_CELL];

    private final int size;
    private final Lines[] lines;
    private final Prospects[][] prospectsAt;
    private final int[] played;
    private int ply;
    private long hash;

    Position(Board board, Weights weights) {
        size = board.size();
        lines = new Lines[] {new Lines(size, 1, 0), new Lines(size, 0, 1), new Lines(size, 1, 1), new Lines(size, 1, -1)
        };
        played = new int[board.freeCells()];
        prospectsAt = new Prospects[played.length + 1][];
        Arrays.setAll(
                prospectsAt, any -> new Prospects[] {new Prospects(cells(), weights), new Prospects(cells(), weights)});
        board.own().forEach(stone -> toggle(0, number(stone)));
        board.opponent().forEach(stone -> toggle(1, number(stone)));
        readWholeBoard();
    }

    void play(int cell) {
        toggle(turn(), cell);
        hash ^= TURN_KEY;
        played[ply++] = cell;
        for (int player = 0; player < 2; player++) {
            prospectsAt[ply][player].copyFrom(prospectsAt[ply - 1][player]);
            prospectsAt[ply][player].setCross(cell, Cross.DEAD);
        }
        readAround(cell);
    }

    void undo() {
        int cell = played[--ply];
        hash ^= TURN_KEY;
        toggle(turn(), cell);
    }

    /** How many moves have been played since the start. */
    int ply() {
        return ply;
    }

    int turn() {
        return ply & 1;
    }

    /** The prospects of the player to move. */
    Prospects mover() {
        return prospectsAt[ply][turn()];
    }

    /** The prospects of the other player. */
    Prospects waiter() {
        return prospectsAt[ply][1 - turn()];
    }

    /** A guess at the mover's advantage. */
    int evaluate() {
        return Score.ofGuess((mover().value(true) - waiter().value(false)) / Weights.PER_POINT);
    }

    /** The latest move (1), the one before it (2) and so on, or {@code NO_CELL} if that was before the start. */
    int moveAgo(int plies) {
        return plies > ply ? NO_CELL : played[ply - plies];
    }

    /** The same number for the same stones and turn, whatever the order of the moves (Zobrist hashing). */
    long hash() {
        return hash;
    }

    Lines lines(int direction) {
        return lines[direction];
    }

    int cells() {
        return size * size;
    }

    int number(Cell cell) {
        return cell.y() * size + cell.x();
    }

    Cell cell(int number) {
        return new Cell(number % size, number / size);
    }

    /** How many steps a chess king would need between two cells. All cells are far from {@code NO_CELL}. */
    int distance(int cell, int other) {
        if (other == NO_CELL) {
            return Board.MAX_SIZE;
        }
        Lines rows = lines[0];
        Lines columns = lines[1];
        return Math.max(
                Math.abs(rows.offset(cell) - rows.offset(other)),
                Math.abs(columns.offset(cell) - columns.offset(other)));
    }

    void readWholeBoard() {
        for (int cell = 0; cell < cells(); cell++) {
            for (int direction = 0; direction < Cross.DIRECTIONS && lines[0].isFree(cell); direction++) {
                read(cell, direction);
            }
        }
    }

    private void readAround(int centre) {
        for (int direction = 0; direction < Cross.DIRECTIONS; direction++) {
            Lines line = lines[direction];
            for (int bits = line.freeAround(centre); bits != 0; bits &= bits - 1) {
                read(line.cellAt(centre, Integer.numberOfTrailingZeros(bits)), direction);
            }
        }
    }

    private void read(int cell, int direction) {
        Prospects[] prospects = prospectsAt[ply];
        int first = lines[direction].shape(0, cell);
        int second = lines[direction].shape(1, cell);
        prospects[0].setShape(cell, direction, first);
        prospects[1].setShape(cell, direction, second);
    }

    private void toggle(int player, int cell) {
        hash ^= KEYS[2 * cell + player];
        for (Lines direction : lines) {
            direction.toggle(player, cell);
        }
    }
}
