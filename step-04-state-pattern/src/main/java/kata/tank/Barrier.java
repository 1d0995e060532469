package kata.tank;

/** A piece of terrain, filling one cell. */
final class Barrier extends TankObject {
    private final Tile tile;

    Barrier(Battlefield field, Tile tile, Cell cell) {
        super(field, tile.look(), cell.bounds());
        this.tile = tile;
    }

    Tile tile() {
        return tile;
    }
}
