package kata.tank;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Rectangle;
import javax.swing.JComponent;
import kata.events.EventBus;
import kata.tank.BattleEvent.BattleEnded;
import kata.tank.BattleEvent.BattleStarted;
import kata.tank.BattleEvent.Destroyed;
import kata.tank.BattleEvent.Moved;
import kata.tank.BattleEvent.Paused;
import kata.tank.BattleEvent.Spawned;
import org.junit.jupiter.api.Test;

/** The view needs no battle: events are enough. */
class TankViewTest {
    private final EventBus bus = new EventBus();
    private final JComponent map = new TankView(new Sprites(), bus).map();

    @Test
    void anElementFollowsItsObject() {
        bus.emit(new Spawned(7, "enemy", new Bounds(0, 0, 40)));
        bus.emit(new Moved(7, new Bounds(0, 5, 40)));
        assertThat(map.getComponent(0).getBounds()).isEqualTo(new Rectangle(0, 5, 40, 40));

        bus.emit(new Destroyed(7));
        assertThat(map.getComponents()).isEmpty();
    }

    @Test
    void grassCoversTanksAndABannerCoversAll() {
        bus.emit(new Spawned(0, "player", new Bounds(0, 0, 40)));
        bus.emit(new Paused());
        bus.emit(new Spawned(1, "grass", new Bounds(0, 0, 40)));
        assertThat(map.getComponents()).extracting(Component::getName).containsExactly("paused", "grass", "player");
    }

    @Test
    void aNewBattleClearsTheMap() {
        bus.emit(new Spawned(0, "brick", new Bounds(0, 0, 40)));
        bus.emit(new BattleEnded(Outcome.WON));
        bus.emit(new BattleStarted());
        assertThat(map.getComponents()).isEmpty();
    }
}
