package kata.extensions.engine;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;

/** A position as the player to move sees it. Neither colours nor the order of the moves matter to the engine. */
public record Board(int size, Set<Cell> own, Set<Cell> opponent) {
    public static final int MIN_SIZE = 5;
    public static final int MAX_SIZE = 20;

    public Board {
        if (size < MIN_SIZE || size > MAX_SIZE) {
            throw new IllegalArgumentException("the size must be from " + MIN_SIZE + " to " + MAX_SIZE);
        }
        own = Set.copyOf(own);
        opponent = Set.copyOf(opponent);
        own.forEach(stone -> requireOnBoard(stone, size));
        opponent.forEach(stone -> requireOnBoard(stone, size));
        if (!Collections.disjoint(own, opponent)) {
            throw new IllegalArgumentException("both players have a stone on the same cell");
        }
    }

    public static Board empty(int size) {
        return new Board(size, Set.of(), Set.of());
    }

    /** The board after the player to move has played, as the opponent now sees it. */
    public Board after(Cell move) {
        if (!isFree(move)) {
            throw new IllegalArgumentException(move + " is taken");
        }
        Set<Cell> stones = new HashSet<>(own);
        stones.add(move);
        return new Board(size, opponent, stones);
    }

    /** The same stones as the opponent sees them. */
    public Board swapped() {
        return new Board(size, opponent, own);
    }

    public Board without(Cell stone) {
        if (isFree(stone)) {
            throw new IllegalArgumentException("there is no stone on " + stone);
        }
        return new Board(size, except(own, stone), except(opponent, stone));
    }

    public boolean isFree(Cell cell) {
        return !own.contains(cell) && !opponent.contains(cell);
    }

    public int freeCells() {
        return size * size - own.size() - opponent.size();
    }

    Cell freeCellNearestCentre() {
        return IntStream.range(0, size * size)
                .mapToObj(number -> new Cell(number % size, number / size))
                .filter(this::isFree)
                .min(Comparator.comparingInt(cell -> Math.abs(cell.x() - size / 2) + Math.abs(cell.y() - size / 2)))
                .orElseThrow(() -> new IllegalArgumentException("the board is full"));
    }

    private static Set<Cell> except(Set<Cell> stones, Cell stone) {
        Set<Cell> rest = new HashSet<>(stones);
        rest.remove(stone);
        return rest;
    }

    private static void requireOnBoard(Cell cell, int size) {
        if (cell.x() < 0 || cell.x() >= size || cell.y() < 0 || cell.y() >= size) {
            throw new IllegalArgumentException(cell + " is off the board");
        }
    }
}
