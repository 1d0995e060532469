package kata.tank.world;

final class Blast extends TankObject {
    private int age;

    Blast(Reporter reporter, String name, int x, int y, int size) {
        super(reporter, name, x, y, size);
    }

    boolean burnsOut() {
        if (++age == 12) {
            vanish();
            return true;
        }
        pose(age / 4);
        return false;
    }
}
