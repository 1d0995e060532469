package kata.tank;

/** How a battle stands, for the player. */
public enum Outcome {
    UNDECIDED,
    WON,
    LOST
}
