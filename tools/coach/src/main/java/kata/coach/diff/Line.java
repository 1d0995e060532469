package kata.coach.diff;

/**
 * One line of a compared file.
 *
 * @param before its number in the old file, from 1, or 0 if it is not there
 * @param after its number in the new file, likewise
 */
record Line(int before, int after, String text) {
    boolean isRemoved() {
        return after == 0;
    }

    boolean isAdded() {
        return before == 0;
    }

    boolean isChanged() {
        return isRemoved() || isAdded();
    }

    /** How much a text says. A blank line or a closing brace weighs nothing, and is like any other. */
    static int weight(String text) {
        return (int) text.chars().filter(Character::isLetterOrDigit).count();
    }
}
