package kata.safetynet.lock.driver;

import java.awt.Component;
import java.awt.Point;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import javax.swing.SwingUtilities;

/** Sends mouse events to the component that a window would choose. Points are the stage's. */
final class Mouse {
    private final Stage stage;

    Mouse(Stage stage) {
        this.stage = stage;
    }

    /** Presses a button at one point and lets go at another. If they are the same, that is a click. */
    void pressAndRelease(int button, Point from, Point to) {
        Component target = listenerAt(from);
        int held = InputEvent.getMaskForButton(button);
        send(target, MouseEvent.MOUSE_PRESSED, from, button, held);
        if (!from.equals(to)) {
            send(target, MouseEvent.MOUSE_DRAGGED, to, MouseEvent.NOBUTTON, held);
        }
        send(target, MouseEvent.MOUSE_RELEASED, to, button, 0);
        if (from.equals(to)) {
            send(target, MouseEvent.MOUSE_CLICKED, to, button, 0);
        }
    }

    private Component listenerAt(Point point) {
        Component deepest = SwingUtilities.getDeepestComponentAt(stage, point.x, point.y);
        for (Component component = deepest; component != null; component = component.getParent()) {
            if (component.getMouseListeners().length > 0) {
                return component;
            }
        }
        return deepest == null ? stage : deepest;
    }

    private void send(Component target, int id, Point point, int button, int held) {
        Point at = SwingUtilities.convertPoint(stage, point, target);
        // The shorter constructors ask for the component's place on a screen, and there is no screen.
        target.dispatchEvent(new MouseEvent(target, id, 0, held, at.x, at.y, point.x, point.y, 1, false, button));
    }
}
