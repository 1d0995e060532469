package kata.tank;

import kata.tank.BattleEvent.Burned;

/** Fire that is only for show: it burns through its frames and goes out. */
final class Explosion extends TankObject {
    private static final int FRAMES = 3;
    private static final int TICKS_PER_FRAME = 4;

    private int age;

    Explosion(Battlefield field, String name, Bounds bounds) {
        super(field, name, bounds);
    }

    void run() {
        age++;
        if (age == FRAMES * TICKS_PER_FRAME) {
            destroy();
        } else {
            field.bus().emit(new Burned(id, age / TICKS_PER_FRAME));
        }
    }
}
