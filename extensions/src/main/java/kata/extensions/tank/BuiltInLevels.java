package kata.extensions.tank;

import java.io.IOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import kata.extensions.files.FileException;
import kata.extensions.levels.Level;
import kata.extensions.levels.LevelReader;
import kata.tank.TankGame;
import org.apache.commons.io.IOUtils;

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
        try {
            URL file = Objects.requireNonNull(BuiltInLevels.class.getResource(resource), resource);
            return LevelReader.read(IOUtils.toString(file, StandardCharsets.UTF_8));
        } catch (IOException | FileException failure) {
            throw new IllegalStateException("The built-in level " + resource + " is damaged", failure);
        }
    }
}
