package kata.tank.world;

abstract class Mover extends TankObject {
    Direction heading;

    Mover(Reporter reporter, String name, int x, int y, int size, Direction heading) {
        super(reporter, name, x, y, size);
        this.heading = heading;
    }

    final void nudge() {
        box.translate(5 * heading.dx(), 5 * heading.dy());
        report();
    }
}
