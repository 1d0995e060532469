package kata.coach.diff;

/** How many lines a change adds, removes and moves. A moved line is counted once, and as neither of the others. */
public record Size(int added, int removed, int moved) {
    /** The lines that a reader has to think about. */
    public int changed() {
        return added + removed;
    }

    Size plus(Size other) {
        return new Size(added + other.added, removed + other.removed, moved + other.moved);
    }
}
