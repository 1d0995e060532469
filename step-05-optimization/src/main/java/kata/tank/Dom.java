package kata.tank;

import java.awt.Color;
import java.awt.Dimension;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;

/** The map on screen. Like a web page, it is made of elements, which are created and removed here alone. */
final class Dom {
    // Elements with these names cover all others, and the later ones cover the earlier.
    private static final List<String> LAYERS = List.of("grass", "shell", "spark", "explosion");

    private final JLayeredPane map = new JLayeredPane();
    private final Sprites sprites;

    Dom(Sprites sprites) {
        this.sprites = sprites;
        map.setName("map");
        map.setOpaque(true);
        map.setBackground(new Color(0x15181D));
        map.setPreferredSize(new Dimension(520, 520));
    }

    JComponent map() {
        return map;
    }

    Element create(String name, Bounds bounds) {
        Element element = new Element(sprites.strip(name));
        element.setName(name);
        element.setPosition(bounds);
        map.add(element, Integer.valueOf(LAYERS.indexOf(name)));
        return element;
    }

    void cover(JComponent banner) {
        map.add(banner, JLayeredPane.MODAL_LAYER);
    }

    void remove(JComponent element) {
        map.remove(element);
        map.repaint(element.getBounds());
    }

    void clear() {
        map.removeAll();
        map.repaint();
    }
}
