package kata.tank.world;

public enum Direction {
    NORTH,
    EAST,
    SOUTH,
    WEST;

    int dx() {
        return (2 - ordinal()) % 2;
    }

    int dy() {
        return (ordinal() - 1) % 2;
    }
}
