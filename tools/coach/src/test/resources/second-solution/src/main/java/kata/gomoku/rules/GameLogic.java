package kata.gomoku.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import kata.gomoku.news.Position;
import kata.messaging.EventBus;

/** Keeps no board: a move's place in the list says whose stone it is. */
public final class GameLogic {
    private final List<Integer> moves = new ArrayList<>();
    private final EventBus bus;

    public GameLogic(EventBus bus) {
        this.bus = bus;
    }

    public boolean allows(int cell) {
        return !moves.contains(cell);
    }

    public Position put(int cell) {
        moves.add(cell);
        return announce(Arrays.stream(Axis.values())
                .map(axis -> runThrough(cell, axis))
                .filter(run -> run.size() >= 5)
                .findFirst()
                .orElse(List.of()));
    }

    public void wipe() {
        moves.clear();
        announce(List.of());
    }

    private Position announce(List<Integer> winningCells) {
        Position position = new Position(moves, winningCells);
        bus.publish(Position.CHANGED, position);
        return position;
    }

    private List<Integer> runThrough(int cell, Axis axis) {
        int back = reach(cell, axis, -1);
        return IntStream.rangeClosed(-back, reach(cell, axis, 1))
                .mapToObj(distance -> axis.shift(cell, distance))
                .toList();
    }

    private int reach(int cell, Axis axis, int way) {
        int next = axis.shift(cell, way);
        int age = moves.indexOf(next);
        return age >= 0 && age % 2 == moves.indexOf(cell) % 2 ? 1 + reach(next, axis, way) : 0;
    }
}
