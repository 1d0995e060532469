package kata.gomoku;

/** How urgent a move is, least urgent first. No sum of lesser patterns outweighs a higher rank. */
enum Rank {
    ORDINARY(0),
    STOPS_OPEN_FOUR(1),
    MAKES_OPEN_FOUR(2),
    STOPS_FIVE(3),
    MAKES_FIVE(4);

    private final int urgency;

    Rank(int urgency) {
        this.urgency = urgency;
    }

    static Rank of(int attack, int defence) {
        if (attack >= Pattern.FIVE.score()) {
            return MAKES_FIVE;
        }
        if (defence >= Pattern.FIVE.score()) {
            return STOPS_FIVE;
        }
        if (attack >= Pattern.OPEN_FOUR.score()) {
            return MAKES_OPEN_FOUR;
        }
        return defence >= Pattern.OPEN_FOUR.score() ? STOPS_OPEN_FOUR : ORDINARY;
    }

    int urgency() {
        return urgency;
    }
}
