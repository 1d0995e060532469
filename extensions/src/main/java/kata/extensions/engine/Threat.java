package kata.extensions.engine;

/** What a stone on an empty cell would threaten, all four directions taken together, weakest first. */
enum Threat {
    NONE,
    TWO,
    /** Two open twos or closed threes: the makings of a double threat. */
    DOUBLE_TWO,
    THREE,
    /** An open three that builds something on another line too. */
    THREE_PLUS,
    DOUBLE_THREE,
    FOUR,
    /** A four that builds something on another line too. */
    FOUR_PLUS,
    FOUR_THREE,
    /** An open four, or two fours at once: either way, two cells to make five. */
    OPEN_FOUR,
    FIVE;

    static final int COUNT = values().length;

    private static final Shape[] SHAPES = Shape.values();
    private static final short[] ORDINALS =
            Cross.tabulate(cross -> classify(cross).ordinal());

    /** The ordinal of the threat that a {@link Cross} amounts to. */
    static int lookUp(int cross) {
        return ORDINALS[cross];
    }

    private static Threat classify(int cross) {
        int best = 0;
        int second = 0;
        for (int direction = 0; direction < Cross.DIRECTIONS; direction++) {
            int shape = Cross.shape(cross, direction);
            second = Math.max(second, Math.min(best, shape));
            best = Math.max(best, shape);
        }
        return combine(SHAPES[best].family(), SHAPES[second].family());
    }

    private static Threat combine(Shape best, Shape second) {
        return switch (best) {
            case FIVE -> FIVE;
            case OPEN_FOUR -> OPEN_FOUR;
            case FOUR ->
                switch (second) {
                    case FOUR -> OPEN_FOUR;
                    case OPEN_THREE -> FOUR_THREE;
                    case CLOSED_THREE, OPEN_TWO -> FOUR_PLUS;
                    default -> FOUR;
                };
            case OPEN_THREE ->
                switch (second) {
                    case OPEN_THREE -> DOUBLE_THREE;
                    case CLOSED_THREE, OPEN_TWO -> THREE_PLUS;
                    default -> THREE;
                };
            case CLOSED_THREE, OPEN_TWO -> second.compareTo(Shape.OPEN_TWO) >= 0 ? DOUBLE_TWO : TWO;
            case CLOSED_TWO -> TWO;
            default -> NONE;
        };
    }
}
