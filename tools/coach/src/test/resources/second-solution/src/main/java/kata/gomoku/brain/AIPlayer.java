package kata.gomoku.brain;

import java.util.Arrays;
import java.util.BitSet;
import kata.gomoku.news.Position;
import kata.gomoku.rules.Axis;

/** Sees only the position that it is handed. */
public final class AIPlayer {
    private final Taste taste;

    public AIPlayer(Taste taste) {
        this.taste = taste;
    }

    public int reply(Position position) {
        BitSet[] sides = {new BitSet(), new BitSet()};
        for (int i = 0; i < position.moves().size(); i++) {
            sides[i % 2].set(position.moves().get(i));
        }
        int choice = -1;
        int[] toBeat = {};
        for (int cell = 0; cell < Position.SIZE * Position.SIZE; cell++) {
            if (!sides[0].get(cell) && !sides[1].get(cell)) {
                int[] appeal = appeal(cell, worth(cell, sides[1], sides[0]), worth(cell, sides[0], sides[1]));
                if (Arrays.compare(appeal, toBeat) > 0) {
                    choice = cell;
                    toBeat = appeal;
                }
            }
        }
        return choice;
    }

    private static int[] appeal(int cell, int gain, int threat) {
        int x = cell % Position.SIZE - Position.SIZE / 2;
        int y = cell / Position.SIZE - Position.SIZE / 2;
        return new int[] {Math.max(urgency(gain), urgency(threat) - 1), gain + threat, -x * x - y * y};
    }

    private static int urgency(int worth) {
        if (worth >= 100_000) {
            return 4;
        }
        return worth >= 10_000 ? 2 : 0;
    }

    private int worth(int cell, BitSet mine, BitSet theirs) {
        int total = 0;
        for (Axis axis : Axis.values()) {
            char[] line = new char[9];
            for (int i = 0; i < line.length; i++) {
                int other = axis.shift(cell, i - 4);
                if (other == Axis.OFF_THE_BOARD || theirs.get(other)) {
                    line[i] = '#';
                } else {
                    line[i] = other == cell || mine.get(other) ? 'x' : '_';
                }
            }
            total += taste.of(new String(line));
        }
        return total;
    }
}
