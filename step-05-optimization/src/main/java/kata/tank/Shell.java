package kata.tank;

import java.util.Optional;

/** Flies straight on until it hits something. It claims no cells. */
final class Shell extends Mover {
    private static final int SPEED = 7;
    private static final int SIZE = 10;
    private static final int SPARK_SIZE = 20;

    private final Tank owner;

    Shell(Tank owner) {
        super(owner.field, "shell", muzzleOf(owner), owner.direction(), SPEED);
        this.owner = owner;
    }

    // The shell starts inside the tank, so that its first step tests the very next cell.
    private static Bounds muzzleOf(Tank tank) {
        return tank.bounds().resized(SIZE).moved(tank.direction(), (Cell.SIZE - SIZE) / 2);
    }

    Side side() {
        return owner.side();
    }

    @Override
    boolean isMoving() {
        return !isDestroyed();
    }

    @Override
    void afterStep() {
        Cell nose = bounds().moved(direction(), 1).cell();
        if (field.terrain().hit(nose) || hitShell() || hitTank(nose)) {
            destroy();
        }
    }

    private boolean hitShell() {
        Optional<Shell> other = field.shellMeeting(this);
        other.ifPresent(Shell::destroy);
        return other.isPresent();
    }

    private boolean hitTank(Cell nose) {
        Optional<Tank> victim = field.tankAt(nose).filter(tank -> tank.side() != side() && touches(tank));
        victim.ifPresent(tank -> {
            field.explode("explosion", tank.bounds());
            tank.hit();
        });
        return victim.isPresent();
    }

    @Override
    void destroy() {
        super.destroy();
        field.remove(this);
        owner.reload();
        // The spark sits just behind the shell, which keeps it on the map.
        field.explode("spark", bounds().resized(SPARK_SIZE).moved(direction(), -SPARK_SIZE / 2));
    }
}
