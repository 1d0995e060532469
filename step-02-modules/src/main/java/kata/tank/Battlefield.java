package kata.tank;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** One battle, from the first tick to the last. A restart makes a new one, so nothing is left over. */
public final class Battlefield {
    public static final int TICK_MILLIS = 20;

    private final Dom dom;
    private final Scoreboard scoreboard;
    private final Terrain terrain;
    private final Spawner spawner;

    // The player comes first, and the enemies follow, oldest first.
    private final Deque<Tank> tanks = new ArrayDeque<>();
    private final Set<Shell> shells = new LinkedHashSet<>();
    private final List<Explosion> explosions = new ArrayList<>();

    Battlefield(String map, Roster roster, long seed, Controls controls, Dom dom) {
        this.dom = dom;
        dom.clear();
        scoreboard = new Scoreboard(roster.enemies());
        terrain = new Terrain(this, map);
        spawner = new Spawner(this, roster, controls, new Random(seed));
    }

    public void tick() {
        burnExplosions();
        tanks.forEach(Tank::run);
        List.copyOf(shells).forEach(Shell::move);
        spawner.run();
    }

    public Outcome outcome() {
        return scoreboard.outcome();
    }

    Scoreboard scoreboard() {
        return scoreboard;
    }

    Terrain terrain() {
        return terrain;
    }

    Dom dom() {
        return dom;
    }

    void burnExplosions() {
        explosions.forEach(Explosion::run);
        explosions.removeIf(Explosion::isDestroyed);
    }

    boolean isFree(Cell cell) {
        return !terrain.tileAt(cell).stopsTanks() && tankAt(cell).isEmpty();
    }

    Optional<Tank> tankAt(Cell cell) {
        for (Tank tank : tanks) {
            if (tank.holds(cell)) {
                return Optional.of(tank);
            }
        }
        return Optional.empty();
    }

    /** The oldest shell of the other side that touches this one. */
    Optional<Shell> shellMeeting(Shell shell) {
        return shells.stream()
                .filter(other -> other.side() != shell.side() && other.touches(shell))
                .findFirst();
    }

    void add(SelfTank player) {
        tanks.addFirst(player);
    }

    void add(EnemyTank enemy) {
        tanks.addLast(enemy);
    }

    void remove(Tank tank) {
        tanks.remove(tank);
    }

    void add(Shell shell) {
        shells.add(shell);
    }

    void remove(Shell shell) {
        shells.remove(shell);
    }

    void explode(String name, Bounds bounds) {
        explosions.add(new Explosion(this, name, bounds));
    }
}
