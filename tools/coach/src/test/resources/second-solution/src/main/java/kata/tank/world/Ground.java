package kata.tank.world;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

final class Ground {
    private final Barrier[] kinds = new Barrier[13 * 13];
    private final Map<Integer, TankObject> tiles = new HashMap<>();
    private final Reporter reporter;

    Ground(String plan, Reporter reporter) {
        this.reporter = reporter;
        for (int cell = 0; cell < kinds.length; cell++) {
            lay(cell, Barrier.values()[".BSWGH".indexOf(plan.charAt(cell + cell / 13))]);
        }
    }

    Barrier at(int cell) {
        return kinds[cell];
    }

    void lay(int cell, Barrier kind) {
        Optional.ofNullable(tiles.remove(cell)).ifPresent(TankObject::vanish);
        kinds[cell] = kind;
        if (kind != Barrier.OPEN) {
            String name = kind.name().toLowerCase(Locale.ROOT);
            tiles.put(cell, new TankObject(reporter, name, cell % 13 * 40, cell / 13 * 40, 40));
        }
    }
}
