package kata.extensions.tank;

import static kata.extensions.desktop.Menus.command;
import static kata.extensions.desktop.Menus.group;
import static kata.extensions.desktop.Menus.item;
import static kata.extensions.desktop.Menus.menu;
import static kata.extensions.desktop.Menus.plain;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import kata.extensions.desktop.Dialogs;
import kata.extensions.files.FileException;
import kata.extensions.levels.LevelReader;

/** The menu bar, and what its items do. */
final class TankMenus {
    private static final String HOW_TO_PLAY = """
            Destroy every enemy before they hit your flag or take your three lives.

            The arrows drive, and Space fires. P pauses, and Enter starts the level again.
            Brick breaks, steel does not, water stops only tanks, and grass hides them.
            Your own shells can hit the flag too.""";
    private static final String WRITING_A_LEVEL = """
            A level is a text file with 13 rows of 13 tiles, and a line such as

                enemies: 6 basic, 2 fast, 1 power, 1 armoured

            The tiles are . ground, B brick, S steel, W water, G grass and one H for the base.
            Leave tiles 1, 7 and 13 of the top row free, and tile 5 of the bottom row.
            Open the file from the Game menu, and press F5 after each edit.""";

    private final Arcade arcade;
    private final Dialogs dialogs;
    private final JMenuItem reload = item("Reload level", plain(KeyEvent.VK_F5), this::reload);
    private Optional<Path> file = Optional.empty();

    TankMenus(Arcade arcade, Dialogs dialogs) {
        this.arcade = arcade;
        this.dialogs = dialogs;
        reload.setEnabled(false);
    }

    JMenuBar bar(Runnable quit) {
        var bar = new JMenuBar();
        bar.add(menu(
                "Game",
                group(
                        item("New campaign", command(KeyEvent.VK_N), () -> arcade.play(BuiltInLevels.ALL, 0)),
                        item("Open level...", command(KeyEvent.VK_O), this::askForLevel),
                        reload),
                group(
                        item("Pause or resume", plain(KeyEvent.VK_P), arcade::togglePause),
                        item("Restart or go on", plain(KeyEvent.VK_ENTER), arcade::restart)),
                group(item("Quit", command(KeyEvent.VK_Q), quit))));
        bar.add(menu(
                "Level",
                IntStream.range(0, BuiltInLevels.ALL.size())
                        .mapToObj(this::levelItem)
                        .toArray(JMenuItem[]::new)));
        bar.add(menu(
                "Help",
                group(
                        item("How to play", plain(KeyEvent.VK_F1), () -> dialogs.inform("How to play", HOW_TO_PLAY)),
                        item("Writing a level", () -> dialogs.inform("Writing a level", WRITING_A_LEVEL)))));
        return bar;
    }

    /** A file that cannot be played leaves the battle as it was, and can be reloaded once it is mended. */
    void open(Path levelFile) {
        file = Optional.of(levelFile);
        reload.setEnabled(true);
        try {
            arcade.play(List.of(LevelReader.open(levelFile)), 0);
        } catch (FileException failure) {
            dialogs.complain("Cannot open the level", levelFile + "\n" + failure.getMessage());
        }
    }

    private void askForLevel() {
        dialogs.askForFileToOpen("Levels (.txt)", "txt").ifPresent(this::open);
    }

    private void reload() {
        file.ifPresent(this::open);
    }

    private JMenuItem levelItem(int index) {
        return item(
                BuiltInLevels.ALL.get(index).name(),
                command(KeyEvent.VK_1 + index),
                () -> arcade.play(BuiltInLevels.ALL, index));
    }
}
