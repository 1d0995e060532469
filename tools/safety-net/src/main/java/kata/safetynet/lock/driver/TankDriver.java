package kata.safetynet.lock.driver;

import java.awt.Component;
import java.awt.Container;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javax.swing.JComponent;

/** Plays the tank battle: {@code new TankDriver(TankGame::create, seed)}. */
public final class TankDriver extends GameDriver {
    public static final int SIZE = 13;
    public static final int PIXELS = SIZE * Element.CELL;

    private final List<Runnable> clock;

    public TankDriver(BiFunction<Long, Consumer<Runnable>, JComponent> create, long seed) {
        this(create, seed, new ArrayList<>());
    }

    private TankDriver(BiFunction<Long, Consumer<Runnable>, JComponent> create, long seed, List<Runnable> clock) {
        super(() -> create.apply(seed, clock::add), "map", PIXELS);
        this.clock = clock;
    }

    public void tick() {
        act(() -> List.copyOf(clock).forEach(Runnable::run));
    }

    public void tick(int times) {
        EventThread.run(() -> {
            for (int i = 0; i < times; i++) {
                tick();
            }
        });
    }

    /** All that is visible on the map, sorted by name and place. */
    public List<Element> elements() {
        return unsorted().stream().sorted(Element.BY_NAME_AND_PLACE).toList();
    }

    public List<Element> elements(String name) {
        return elements().stream()
                .filter(element -> element.name().equals(name))
                .toList();
    }

    /** The map in letters, the status line, and the places of tanks, shells and explosions. */
    @Override
    public String text() {
        List<String> lines = MapText.lines(elements());
        lines.add(SIZE, status());
        return String.join("\n", lines);
    }

    @Override
    public long fingerprint() {
        // A sum is the same in any order, which saves sorting the elements at every tick.
        long sum = 0;
        for (Element element : unsorted()) {
            sum += element.fingerprint();
        }
        return Fingerprints.then(sum, status().hashCode());
    }

    @Override
    public void perform(String input) {
        if (input.equals("tick")) {
            tick();
        } else if (input.equals("lose focus")) {
            loseFocus();
        } else if (input.startsWith("press ")) {
            press(input.substring("press ".length()));
        } else if (input.startsWith("release ")) {
            release(input.substring("release ".length()));
        } else {
            throw new IllegalArgumentException("The tank battle has no input \"" + input + "\"");
        }
    }

    private List<Element> unsorted() {
        return EventThread.call(() -> {
            List<Element> found = new ArrayList<>();
            collect(surface(), 0, 0, found);
            return found;
        });
    }

    /** A component without a name is no element, but it may be a layer that holds some. */
    private static void collect(Container parent, int left, int top, List<Element> found) {
        for (Component child : parent.getComponents()) {
            if (!child.isVisible()) {
                continue;
            }
            int x = left + child.getX();
            int y = top + child.getY();
            if (child.getName() != null) {
                found.add(new Element(child.getName(), x, y, child.getWidth(), child.getHeight()));
            } else if (child instanceof Container layer) {
                collect(layer, x, y, found);
            }
        }
    }
}
