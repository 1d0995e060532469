package kata.tank;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javax.swing.JComponent;
import kata.events.EventBus;
import kata.tank.BattleEvent.BattleEnded;
import kata.tank.BattleEvent.BattleStarted;
import kata.tank.BattleEvent.Burned;
import kata.tank.BattleEvent.Destroyed;
import kata.tank.BattleEvent.Moved;
import kata.tank.BattleEvent.Paused;
import kata.tank.BattleEvent.Resumed;
import kata.tank.BattleEvent.ScoreChanged;
import kata.tank.BattleEvent.Spawned;
import kata.tank.BattleEvent.Turned;

/** Shows the battle that it hears of on the bus. It decides nothing. */
public final class TankView {
    private final Map<Integer, Element> elements = new HashMap<>();
    private final Dom dom;
    private final Screen screen;

    public TankView(EventBus bus) {
        dom = new Dom();
        screen = new Screen(dom);
        bus.on(BattleStarted.class, event -> clear());
        bus.on(Spawned.class, event -> elements.put(event.id(), dom.create(event.name(), event.bounds())));
        bus.on(Moved.class, event -> element(event.id()).setPosition(event.bounds()));
        bus.on(Turned.class, event -> dom.showFrame(element(event.id()), event.direction().quarterTurns));
        bus.on(Burned.class, event -> dom.showFrame(element(event.id()), event.stage()));
        bus.on(Destroyed.class, event -> remove(event.id()));
        bus.on(ScoreChanged.class, event -> screen.showStatus(event.lives(), event.enemiesLeft(), event.score()));
        bus.on(Paused.class, event -> screen.showPaused());
        bus.on(Resumed.class, event -> screen.hideBanner());
        bus.on(BattleEnded.class, event -> screen.showOutcome(event.outcome()));
    }

    public JComponent panel() {
        return screen.panel();
    }

    public JComponent map() {
        return dom.map();
    }

    private Element element(int id) {
        return Objects.requireNonNull(elements.get(id));
    }

    private void remove(int id) {
        dom.remove(element(id));
        elements.remove(id);
    }

    private void clear() {
        dom.clear();
        elements.clear();
    }
}
