package kata.safetynet.lock.driver;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.util.List;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;

/** Delivers keys in Swing's order. Without a window, {@code dispatchEvent} drops them silently. */
final class Keyboard {
    private final Stage stage;
    private final JComponent surface;

    Keyboard(Stage stage, JComponent surface) {
        this.stage = stage;
        this.surface = surface;
    }

    void press(KeyStroke key) {
        deliver(KeyEvent.KEY_PRESSED, key);
    }

    void release(KeyStroke key) {
        deliver(KeyEvent.KEY_RELEASED, key);
    }

    /** The player switches to another window, and comes back. */
    void loseFocus() {
        JComponent owner = focusOwner();
        KeyboardFocusManager manager = KeyboardFocusManager.getCurrentKeyboardFocusManager();
        manager.redispatchEvent(owner, new FocusEvent(owner, FocusEvent.FOCUS_LOST, true));
        manager.redispatchEvent(owner, new FocusEvent(owner, FocusEvent.FOCUS_GAINED));
    }

    /** The surface, unless it leaves listening for keys and focus to a panel around it. */
    private JComponent focusOwner() {
        for (Component candidate = surface; candidate instanceof JComponent owner; candidate = owner.getParent()) {
            if (owner.isFocusable() && owner.getFocusListeners().length + owner.getKeyListeners().length > 0) {
                return owner;
            }
        }
        return surface;
    }

    private void deliver(int id, KeyStroke key) {
        JComponent owner = focusOwner();
        KeyEvent event = new KeyEvent(owner, id, 0, key.getModifiers(), key.getKeyCode(), KeyEvent.CHAR_UNDEFINED);
        for (KeyListener listener : owner.getKeyListeners()) {
            if (id == KeyEvent.KEY_PRESSED) {
                listener.keyPressed(event);
            } else {
                listener.keyReleased(event);
            }
        }
        if (event.isConsumed() || runBinding(owner, JComponent.WHEN_FOCUSED, event)) {
            return;
        }
        for (Component around = owner; around instanceof JComponent ancestor; around = ancestor.getParent()) {
            if (runBinding(ancestor, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, event)) {
                return;
            }
        }
        List<JComponent> window = stage.visibleComponents().toList();
        for (JComponent component : window) {
            if (runBinding(component, JComponent.WHEN_IN_FOCUSED_WINDOW, event)) {
                return;
            }
        }
    }

    private static boolean runBinding(JComponent component, int condition, KeyEvent event) {
        KeyStroke stroke = KeyStroke.getKeyStrokeForEvent(event);
        Object name = component.getInputMap(condition).get(stroke);
        Action action = name == null ? null : component.getActionMap().get(name);
        return action != null
                && component.isEnabled()
                && SwingUtilities.notifyAction(action, stroke, event, component, event.getModifiersEx());
    }
}
