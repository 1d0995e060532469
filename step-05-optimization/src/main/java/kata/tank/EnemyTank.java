package kata.tank;

import java.util.Random;

/** Roams, tends towards the base, and shoots now and then. */
final class EnemyTank extends Tank {
    private static final int TURN_ODDS = 4;
    private static final int TURN_ODDS_WHEN_BLOCKED = 16;
    private static final int SEEK_BASE_ODDS = 3;

    private final EnemyKind kind;
    private final Random random;
    private int hits;

    EnemyTank(Battlefield field, EnemyKind kind, Cell entry, Random random) {
        super(field, kind.look(), entry, Direction.DOWN, kind.speed());
        this.kind = kind;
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
        if (oneIn(kind.fireOdds())) {
            fire();
        }
    }

    @Override
    void hit() {
        hits++;
        if (hits == kind.armour()) {
            destroy();
            field.scoreboard().enemyDestroyed(kind.points());
        }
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
