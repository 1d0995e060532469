package kata.gomoku;

/** What came of trying a move. */
public enum Outcome {
    REJECTED,
    PLAYED,
    WON,
    DRAWN
}
