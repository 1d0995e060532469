package kata.tank;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A battle to test, without a window or a clock. */
final class Battle {
    final Controls controls = new Controls();
    final Battlefield field;
    private final Dom dom = new Dom();

    Battle(String map, Roster roster, long seed) {
        field = new Battlefield(map, roster, seed, controls, dom);
    }

    /** A map with P for the player, and E for enemies that drive straight down and fire only when told. */
    static Battle of(String picture) {
        List<Cell> enemies = find('E', picture);
        var roster = new Roster(find('P', picture).get(0), List.of(), Math.max(1, enemies.size()), 0);
        var battle = new Battle(picture.replaceAll("[PE]", "."), roster, 0);
        enemies.forEach(cell -> battle.field.add(new EnemyTank(battle.field, cell, new NeverZero())));
        return battle;
    }

    void tick(int ticks) {
        for (int i = 0; i < ticks; i++) {
            field.tick();
        }
    }

    void tap(Direction direction) {
        controls.press(direction);
        controls.release(direction);
    }

    void tapFire() {
        controls.pressFire();
        controls.releaseFire();
    }

    Tank tankAt(int column, int row) {
        return field.tankAt(at(column, row)).orElseThrow();
    }

    Bounds player() {
        return all("player").get(0);
    }

    /** Where everything of these names is. */
    List<Bounds> all(String... names) {
        return Stream.of(dom.map().getComponents())
                .filter(element -> List.of(names).contains(element.getName()))
                .map(element -> new Bounds(element.getX(), element.getY(), element.getWidth()))
                .toList();
    }

    static Cell at(int column, int row) {
        return new Cell(column, row);
    }

    private static List<Cell> find(char symbol, String picture) {
        int width = picture.indexOf('\n') + 1;
        return IntStream.range(0, picture.length())
                .filter(index -> picture.charAt(index) == symbol)
                .mapToObj(index -> at(index % width, index / width))
                .toList();
    }

    /** An enemy turns or fires when it rolls 0. */
    private static final class NeverZero extends Random {
        @Override
        public int nextInt(int bound) {
            return 1;
        }
    }
}
