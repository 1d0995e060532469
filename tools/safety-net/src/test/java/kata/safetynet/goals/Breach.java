package kata.safetynet.goals;

/**
 * A spoilt toy, and what one goal must say of it.
 *
 * @param complaint part of one of the goal's findings
 */
record Breach(Goal goal, String complaint, Toy toy) {
    @Override
    public String toString() {
        return goal.id() + ": " + complaint;
    }
}
