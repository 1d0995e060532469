package kata.tank.screen;

import java.awt.Color;
import java.awt.Font;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JLayeredPane;

/** Static helpers, as the browser's document is global. */
final class Dom {
    private Dom() {}

    static <C extends JComponent> C attach(JLayeredPane map, C element, String name, int layer) {
        element.setName(name);
        map.add(element, Integer.valueOf(layer));
        return element;
    }

    static void detach(JLayeredPane map, JComponent element) {
        map.remove(element);
        map.repaint();
    }

    static JLabel label(float points, int rgb) {
        JLabel label = new JLabel(" ", JLabel.CENTER);
        label.setFont(label.getFont().deriveFont(Font.BOLD, points));
        label.setForeground(new Color(rgb));
        label.setBackground(new Color(0x2E3440));
        label.setOpaque(true);
        return label;
    }
}
