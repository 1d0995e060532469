package kata.extensions.engine;

/** An intersection, counted from 0 at the top left. */
public record Cell(int x, int y) {
    @Override
    public String toString() {
        return x + "," + y;
    }
}
