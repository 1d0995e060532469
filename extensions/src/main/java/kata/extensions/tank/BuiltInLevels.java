package kata.extensions.tank;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import kata.extensions.levels.Level;
import kata.extensions.levels.LevelException;
import kata.extensions.levels.LevelFiles;
import kata.tank.TankGame;

/** The campaign: the battle of the steps, and then five ordinary level files. */
final class BuiltInLevels {
    static final List<Level> ALL = List.of(
            new Level("First Contact", TankGame.MAP, TankGame.ROSTER),
            read("two-bridges.txt"),
            read("the-orchard.txt"),
            read("the-foundry.txt"),
            read("the-marshes.txt"),
            read("the-citadel.txt"));

    private BuiltInLevels() {}

    private static Level read(String resource) {
        try (InputStream in = BuiltInLevels.class.getResourceAsStream(resource)) {
            return LevelFiles.read(Objects.requireNonNull(in, resource));
        } catch (IOException | LevelException failure) {
            throw new IllegalStateException("The built-in level " + resource + " is damaged", failure);
        }
    }
}
