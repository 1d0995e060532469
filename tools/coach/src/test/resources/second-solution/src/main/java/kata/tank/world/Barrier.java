package kata.tank.world;

/** Terrain is no object here, only a kind of ground. */
enum Barrier {
    OPEN(true, true),
    BRICK(false, false),
    STEEL(false, false),
    WATER(false, true),
    GRASS(true, true),
    BASE(false, false),
    RUIN(false, false);

    final boolean letsTanksBy;
    final boolean letsShellsBy;

    Barrier(boolean letsTanksBy, boolean letsShellsBy) {
        this.letsTanksBy = letsTanksBy;
        this.letsShellsBy = letsShellsBy;
    }

    Barrier shot() {
        return switch (this) {
            case BRICK -> OPEN;
            case BASE -> RUIN;
            default -> this;
        };
    }
}
