package kata.tank;

/** The player's tank. */
final class SelfTank extends Tank {
    private static final int SPEED = 5;
    private static final int TICKS_BETWEEN_SHOTS = 15;

    private final Controls controls;
    private int cooldown;

    SelfTank(Battlefield field, Cell start, Controls controls) {
        super(field, "player", start, Direction.UP, SPEED);
        this.controls = controls;
        // Keys that were tapped before this tank existed were not meant for it.
        controls.forgetTaps();
    }

    @Override
    Side side() {
        return Side.PLAYER;
    }

    @Override
    void run() {
        if (!isMoving()) {
            controls.takeDirection().ifPresent(direction -> {
                face(direction);
                setOff();
            });
        }
        move();
        if (cooldown > 0) {
            cooldown--;
        }
        if (controls.takeFire() && cooldown == 0 && fire()) {
            cooldown = TICKS_BETWEEN_SHOTS;
        }
    }

    @Override
    void hit() {
        destroy();
        field.scoreboard().playerDestroyed();
    }
}
