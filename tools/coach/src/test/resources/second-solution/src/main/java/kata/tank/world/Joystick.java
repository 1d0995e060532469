package kata.tank.world;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

public final class Joystick {
    private final Deque<Direction> held = new ArrayDeque<>();
    private Optional<Direction> flick = Optional.empty();
    private boolean triggerHeld;
    private boolean triggerFlicked;

    public void push(Direction way) {
        held.push(way);
        flick = Optional.of(way);
    }

    public void letGo(Direction way) {
        held.remove(way);
    }

    public void trigger(boolean down) {
        triggerHeld = down;
        triggerFlicked |= down;
    }

    public void forgetFlicks() {
        flick = Optional.empty();
        triggerFlicked = false;
    }

    public void drop() {
        held.clear();
        triggerHeld = false;
        forgetFlicks();
    }

    Optional<Direction> takeWay() {
        Optional<Direction> way = flick.or(() -> Optional.ofNullable(held.peek()));
        flick = Optional.empty();
        return way;
    }

    boolean takeShot() {
        boolean shot = triggerHeld || triggerFlicked;
        triggerFlicked = false;
        return shot;
    }
}
