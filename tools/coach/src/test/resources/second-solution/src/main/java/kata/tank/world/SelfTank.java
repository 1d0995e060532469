package kata.tank.world;

import java.util.Optional;

final class SelfTank extends Tank {
    static final int HOME = 12 * 13 + 4;

    private final Joystick stick;
    private int heat;

    SelfTank(Reporter reporter, Joystick stick) {
        super(reporter, "player", HOME, Direction.NORTH);
        this.stick = stick;
        stick.forgetFlicks();
    }

    @Override
    boolean wantsToGo(boolean blocked) {
        Optional<Direction> way = stick.takeWay();
        way.ifPresent(this::turn);
        return way.isPresent();
    }

    @Override
    int millisPerStep() {
        return 30;
    }

    @Override
    boolean pullsTrigger(boolean loaded) {
        boolean fires = stick.takeShot() && heat <= 1 && loaded;
        heat = fires ? 15 : Math.max(0, heat - 1);
        return fires;
    }
}
