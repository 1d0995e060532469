package kata.extensions.desktop;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.InputEvent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;

/** Builds menus with the shortcuts that are usual on this system. */
public final class Menus {
    /** The toolkit knows this too, but only where there is a display. */
    private static final int COMMAND = SystemInfo.isMacOS ? InputEvent.META_DOWN_MASK : InputEvent.CTRL_DOWN_MASK;

    private Menus() {}

    /** A menu that Alt and its first letter open, with a line between groups of items. */
    public static JMenu menu(String title, JMenuItem[]... groups) {
        var menu = new JMenu(title);
        menu.setMnemonic(title.charAt(0));
        for (JMenuItem[] group : groups) {
            if (menu.getItemCount() > 0) {
                menu.addSeparator();
            }
            for (JMenuItem item : group) {
                menu.add(item);
            }
        }
        return menu;
    }

    public static JMenuItem[] group(JMenuItem... items) {
        return items;
    }

    public static JMenuItem item(String text, Runnable action) {
        var item = new JMenuItem(text);
        item.addActionListener(event -> action.run());
        return item;
    }

    public static JMenuItem item(String text, KeyStroke shortcut, Runnable action) {
        JMenuItem item = item(text, action);
        item.setAccelerator(shortcut);
        return item;
    }

    /** The key with Ctrl, or with Cmd on a Mac. */
    public static KeyStroke command(int key) {
        return KeyStroke.getKeyStroke(key, COMMAND);
    }

    public static KeyStroke shiftCommand(int key) {
        return KeyStroke.getKeyStroke(key, COMMAND | InputEvent.SHIFT_DOWN_MASK);
    }

    public static KeyStroke plain(int key) {
        return KeyStroke.getKeyStroke(key, 0);
    }
}
