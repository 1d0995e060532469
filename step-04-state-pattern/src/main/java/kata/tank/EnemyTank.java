package kata.tank;

import java.util.Random;

/** Roams, tends towards the base, and shoots now and then. */
final class EnemyTank extends Tank {
    private static final int SPEED = 3;
    private static final int POINTS = 100;
    private static final int FIRE_ODDS = 60;
    private static final int TURN_ODDS = 4;
    private static final int TURN_ODDS_WHEN_BLOCKED = 16;
    private static final int SEEK_BASE_ODDS = 3;

    private final Random random;

    EnemyTank(Battlefield field, Cell entry, Random random) {
        super(field, "enemy", entry, Direction.DOWN, SPEED);
        this.random = random;
    }

    @Override
    Side side() {
        return Side.ENEMY;
    }

    @Override
    void run() {
        if (!isMoving()) {
            steer();
            setOff();
        }
        move();
        if (oneIn(FIRE_ODDS)) {
            fire();
        }
    }

    @Override
    void hit() {
        destroy();
        field.scoreboard().enemyDestroyed(POINTS);
    }

    private void steer() {
        // A blocked enemy lingers, which gives it time to shoot its way through.
        if (oneIn(canSetOff() ? TURN_ODDS : TURN_ODDS_WHEN_BLOCKED)) {
            face(oneIn(SEEK_BASE_ODDS) ? cell().towards(field.terrain().base()) : Direction.random(random));
        }
    }

    private boolean oneIn(int odds) {
        return random.nextInt(odds) == 0;
    }
}
