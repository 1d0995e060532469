package kata.gomoku.brain;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

public final class ClassicTaste implements Taste {
    private static final int[] WORTH = {100_000, 10_000, 1_200, 1_000, 500, 100};
    private static final String[][] SHAPES = {
        {"xxxxx"},
        {"_xxxx_"},
        {"xxxx_", "xxx_x", "xx_xx", "x_xxx", "_xxxx"},
        {"_xxx_"},
        {"_xx_x_", "_x_xx_"},
        {"_xx___", "__xx__", "___xx_", "_x_x__", "__x_x_"}
    };

    private final Map<String, Integer> remembered = new HashMap<>();

    @Override
    public int of(String line) {
        return remembered.computeIfAbsent(line, ClassicTaste::workOut);
    }

    private static int workOut(String line) {
        return IntStream.range(0, WORTH.length)
                .filter(kind -> Arrays.stream(SHAPES[kind]).anyMatch(line::contains))
                .map(kind -> WORTH[kind])
                .findFirst()
                .orElse(0);
    }
}
