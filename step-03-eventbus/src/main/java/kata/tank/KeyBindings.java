package kata.tank;

import java.awt.event.KeyEvent;
import javax.swing.JComponent;
import kata.events.EventBus;
import kata.tank.PlayerInput.ArrowPressed;
import kata.tank.PlayerInput.ArrowReleased;
import kata.tank.PlayerInput.FirePressed;
import kata.tank.PlayerInput.FireReleased;
import kata.tank.PlayerInput.FocusLost;
import kata.tank.PlayerInput.PausePressed;
import kata.tank.PlayerInput.RestartPressed;

/** Says which key means what. */
public final class KeyBindings {
    private KeyBindings() {}

    public static void install(JComponent map, EventBus bus) {
        Keyboard keyboard = new Keyboard(map);
        bindArrow(keyboard, bus, KeyEvent.VK_UP, Direction.UP);
        bindArrow(keyboard, bus, KeyEvent.VK_RIGHT, Direction.RIGHT);
        bindArrow(keyboard, bus, KeyEvent.VK_DOWN, Direction.DOWN);
        bindArrow(keyboard, bus, KeyEvent.VK_LEFT, Direction.LEFT);
        keyboard.bind(KeyEvent.VK_SPACE, () -> bus.emit(new FirePressed()), () -> bus.emit(new FireReleased()));
        keyboard.bind(KeyEvent.VK_P, () -> bus.emit(new PausePressed()), () -> {});
        keyboard.bind(KeyEvent.VK_ENTER, () -> bus.emit(new RestartPressed()), () -> {});
        keyboard.listen(() -> bus.emit(new FocusLost()));
    }

    private static void bindArrow(Keyboard keyboard, EventBus bus, int key, Direction direction) {
        keyboard.bind(key, () -> bus.emit(new ArrowPressed(direction)), () -> bus.emit(new ArrowReleased(direction)));
    }
}
