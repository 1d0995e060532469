package kata.tank;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import kata.events.EventBus;
import kata.tank.BattleEvent.Resumed;
import kata.tank.PlayerInput.ArrowPressed;
import kata.tank.PlayerInput.ArrowReleased;
import kata.tank.PlayerInput.FirePressed;
import kata.tank.PlayerInput.FireReleased;
import kata.tank.PlayerInput.FocusLost;

/** What the player is asking for. A tap is remembered until it is taken, so it counts however short it was. */
public final class Controls {
    private final Deque<Direction> heldArrows = new ArrayDeque<>();
    private Optional<Direction> tappedArrow = Optional.empty();
    private boolean fireHeld;
    private boolean fireTapped;

    public void listenTo(EventBus bus) {
        bus.on(ArrowPressed.class, event -> press(event.direction()));
        bus.on(ArrowReleased.class, event -> release(event.direction()));
        bus.on(FirePressed.class, event -> pressFire());
        bus.on(FireReleased.class, event -> releaseFire());
        bus.on(FocusLost.class, event -> releaseAll());
        bus.on(Resumed.class, event -> forgetTaps());
    }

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
