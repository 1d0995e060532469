package kata.tank;

import java.util.List;
import java.util.Random;

/** Brings tanks onto the field: the enemies in waves, and the player again after losing a life. */
final class Spawner {
    private static final int TICKS_BETWEEN_WAVES = 100;
    private static final int TICKS_TO_RESPAWN = 50;

    private final Battlefield field;
    private final Roster roster;
    private final Controls controls;
    private final Random random;
    private SelfTank player;
    private int ticksWithoutPlayer;
    private int ticks;
    private int waiting;
    private int nextEntry;

    Spawner(Battlefield field, Roster roster, Controls controls, Random random) {
        this.field = field;
        this.roster = roster;
        this.controls = controls;
        this.random = random;
        waiting = roster.enemies();
        sendPlayer();
    }

    void run() {
        if (player.isDestroyed()) {
            ticksWithoutPlayer++;
        }
        if (ticksWithoutPlayer > TICKS_TO_RESPAWN && field.scoreboard().lives() > 0 && field.isFree(roster.start())) {
            sendPlayer();
        }
        if (ticks % TICKS_BETWEEN_WAVES == 0) {
            sendWave();
        }
        ticks++;
    }

    private void sendPlayer() {
        player = new SelfTank(field, roster.start(), controls);
        field.add(player);
        ticksWithoutPlayer = 0;
    }

    private void sendWave() {
        List<Cell> entries = roster.entries();
        for (int tries = 0; tries < entries.size() && hasEnemyToSend(); tries++) {
            Cell entry = entries.get(nextEntry);
            nextEntry = (nextEntry + 1) % entries.size();
            if (field.isFree(entry)) {
                waiting--;
                field.add(new EnemyTank(field, entry, random));
            }
        }
    }

    private boolean hasEnemyToSend() {
        int onField = field.scoreboard().enemiesLeft() - waiting;
        return waiting > 0 && onField < roster.atOnce();
    }
}
