package kata.tank;

import java.util.Arrays;
import java.util.Locale;

/** What a cell can be made of, with the symbol that stands for it in a map. */
public enum Tile {
    GROUND('.'),
    BRICK('B'),
    STEEL('S'),
    WATER('W'),
    GRASS('G'),
    BASE('H'),
    RUIN('R');

    private final char symbol;

    Tile(char symbol) {
        this.symbol = symbol;
    }

    public static Tile of(char symbol) {
        return Arrays.stream(values())
                .filter(tile -> tile.symbol == symbol)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No tile has the symbol " + symbol));
    }

    public boolean stopsTanks() {
        return this != GROUND && this != GRASS;
    }

    public boolean stopsShells() {
        return stopsTanks() && this != WATER;
    }

    String look() {
        return name().toLowerCase(Locale.ROOT);
    }
}
