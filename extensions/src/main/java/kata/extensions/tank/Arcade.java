package kata.extensions.tank;

import java.awt.BorderLayout;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import kata.events.EventBus;
import kata.extensions.campaign.Campaign;
import kata.extensions.levels.Enemy;
import kata.extensions.levels.Level;
import kata.tank.BattleEvent.BattleStarted;
import kata.tank.BattleEvent.Paused;
import kata.tank.BattleEvent.Resumed;
import kata.tank.Battlefield;
import kata.tank.Controls;
import kata.tank.GameLoader;
import kata.tank.GameState;
import kata.tank.KeyBindings;
import kata.tank.PlayerInput.FocusLost;
import kata.tank.PlayerInput.PausePressed;
import kata.tank.PlayerInput.RestartPressed;
import kata.tank.PlayingState;
import kata.tank.Sprites;
import kata.tank.TankView;

/** Step 05's parts, put together again with a campaign choosing each battle. It needs no window. */
final class Arcade {
    private final JPanel panel = new JPanel(new BorderLayout());
    private final EventBus bus;
    private final Campaign<Level> campaign;
    private final GameLoader loader;
    private boolean running;

    Arcade(long seed, EventBus bus) {
        this.bus = bus;
        campaign = new Campaign<>(BuiltInLevels.ALL, bus);

        Sprites sprites = Enemy.sprites();
        var view = new TankView(sprites, bus);
        KeyBindings.install(view.map(), bus);
        panel.add(view.panel(), BorderLayout.CENTER);
        panel.add(new Briefing(campaign, sprites, bus), BorderLayout.EAST);
        panel.setBackground(view.panel().getBackground());
        pauseWhenThePlayerLooksAway();

        var controls = new Controls();
        controls.listenTo(bus);
        loader = new GameLoader(() -> newBattle(seed, controls), bus);
    }

    JComponent panel() {
        return panel;
    }

    void tick() {
        loader.run();
    }

    void play(List<Level> levels, int firstIndex) {
        campaign.startOver(levels, firstIndex);
        restart();
    }

    void restart() {
        bus.emit(new RestartPressed());
    }

    void togglePause() {
        bus.emit(new PausePressed());
    }

    private GameState newBattle(long seed, Controls controls) {
        Level level = campaign.nextBattle();
        return new PlayingState(new Battlefield(level.map(), level.roster(), seed, controls, bus), bus);
    }

    /** Or the base would fall while a menu or a dialog is open. */
    private void pauseWhenThePlayerLooksAway() {
        bus.on(BattleStarted.class, event -> running = true);
        bus.on(Resumed.class, event -> running = true);
        bus.on(Paused.class, event -> running = false);
        bus.on(FocusLost.class, event -> {
            if (running) {
                togglePause();
            }
        });
    }
}
