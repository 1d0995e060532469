package kata.gomoku.brain;

/** What nine cells in a line are worth. */
public interface Taste {
    int of(String line);
}
