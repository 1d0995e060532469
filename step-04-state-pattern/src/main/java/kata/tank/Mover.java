package kata.tank;

/** An object that advances in steps of 5 px, at a speed from 1 to 7. */
abstract class Mover extends TankObject {
    private static final int STEP_PIXELS = 5;

    private final int millisPerStep;
    private Direction direction;
    private int spareMillis;

    Mover(Battlefield field, String name, Bounds bounds, Direction direction, int speed) {
        super(field, name, bounds);
        this.direction = direction;
        millisPerStep = 80 - 10 * speed;
    }

    abstract boolean isMoving();

    abstract void afterStep();

    final Direction direction() {
        return direction;
    }

    void face(Direction way) {
        direction = way;
    }

    /** Takes the steps that one tick has time for. The milliseconds left over count towards the next. */
    final void move() {
        if (isMoving()) {
            spareMillis += Battlefield.TICK_MILLIS;
        }
        while (isMoving() && spareMillis >= millisPerStep) {
            spareMillis -= millisPerStep;
            setPosition(bounds().moved(direction, STEP_PIXELS));
            afterStep();
        }
    }
}
