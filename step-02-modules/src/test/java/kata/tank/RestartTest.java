package kata.tank;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class RestartTest {
    private final AtomicReference<Runnable> tick = new AtomicReference<>();

    @Property(seed = "5", tries = 5)
    void nothingOfOneGameSurvivesARestart(@ForAll long seed, @ForAll @IntRange(max = 1000) int ticks) throws Exception {
        SwingUtilities.invokeAndWait(() -> {
            JComponent map = childNamed("map", TankGame.create(seed, tick::set));
            List<String> firstGame = elementsAfter(150, map);

            elementsAfter(ticks, map);
            map.getActionMap().get("press " + KeyEvent.VK_ENTER).actionPerformed(new ActionEvent(map, 0, ""));

            assertThat(elementsAfter(150, map)).isEqualTo(firstGame);
        });
    }

    private List<String> elementsAfter(int ticks, JComponent map) {
        for (int i = 0; i < ticks; i++) {
            tick.get().run();
        }
        return Stream.of(map.getComponents())
                .map(element -> element.getName() + element.getBounds())
                .toList();
    }

    private static JComponent childNamed(String name, JComponent parent) {
        return (JComponent) Stream.of(parent.getComponents())
                .filter(child -> name.equals(child.getName()))
                .findAny()
                .orElseThrow();
    }
}
