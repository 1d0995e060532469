package kata.tank;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** What the player is asking for. A tap is remembered until it is taken, so it counts however short it was. */
public final class Controls {
    private final Deque<Direction> heldArrows = new ArrayDeque<>();
    private Optional<Direction> tappedArrow = Optional.empty();
    private boolean fireHeld;
    private boolean fireTapped;

    void press(Direction direction) {
        heldArrows.addFirst(direction);
        tappedArrow = Optional.of(direction);
    }

    void release(Direction direction) {
        heldArrows.remove(direction);
    }

    void pressFire() {
        fireHeld = true;
        fireTapped = true;
    }

    void releaseFire() {
        fireHeld = false;
    }

    void releaseAll() {
        heldArrows.clear();
        fireHeld = false;
        forgetTaps();
    }

    void forgetTaps() {
        tappedArrow = Optional.empty();
        fireTapped = false;
    }

    /** The newest arrow wins. */
    Optional<Direction> takeDirection() {
        Optional<Direction> direction = tappedArrow.or(() -> heldArrows.stream().findFirst());
        tappedArrow = Optional.empty();
        return direction;
    }

    boolean takeFire() {
        boolean fire = fireHeld || fireTapped;
        fireTapped = false;
        return fire;
    }
}
