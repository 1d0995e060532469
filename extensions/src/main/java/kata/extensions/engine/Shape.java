package kata.extensions.engine;

/**
 * What a stone on an empty cell would make along one line, weakest first.
 *
 * <p>No shape is spelt out as a pattern. Each is defined by what one more stone turns it into: a four is one stone
 * short of five, an open three is one short of an open four, and so on down. That finds the split shapes too.
 */
enum Shape {
    /** There is no room for five. */
    DEAD,
    CLOSED_ONE,
    OPEN_ONE,
    CLOSED_TWO,
    OPEN_TWO,
    /** An open two with three ways to grow. */
    WIDE_TWO,
    /** An open two with four ways or more. */
    WIDEST_TWO,
    CLOSED_THREE,
    OPEN_THREE,
    /** An open three with two ways to grow. */
    WIDE_THREE,
    FOUR,
    OPEN_FOUR,
    FIVE;

    /** The shape that has {@code ways} ways to become this one, and no way to become a better one. */
    Shape oneStoneEarlier(int ways) {
        return switch (this) {
            case FIVE -> ways > 1 ? OPEN_FOUR : FOUR;
            case OPEN_FOUR -> ways > 1 ? WIDE_THREE : OPEN_THREE;
            case FOUR -> CLOSED_THREE;
            case OPEN_THREE, WIDE_THREE -> ways > 3 ? WIDEST_TWO : ways > 2 ? WIDE_TWO : OPEN_TWO;
            case CLOSED_THREE -> CLOSED_TWO;
            case OPEN_TWO, WIDE_TWO, WIDEST_TWO -> OPEN_ONE;
            case CLOSED_TWO -> CLOSED_ONE;
            case OPEN_ONE, CLOSED_ONE, DEAD -> DEAD;
        };
    }

    /** This shape without regard to its width. */
    Shape family() {
        return switch (this) {
            case WIDE_TWO, WIDEST_TWO -> OPEN_TWO;
            case WIDE_THREE -> OPEN_THREE;
            default -> this;
        };
    }
}
