package kata.extensions.levels;

import java.util.Collections;
import kata.tank.Roster;

/** What a {@link kata.tank.Battlefield} is made from, with a name for the player. */
public record Level(String name, String map, Roster roster) {
    public int count(Enemy enemy) {
        return Collections.frequency(roster.enemies(), enemy.kind());
    }
}
