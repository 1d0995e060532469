package kata.extensions.gomoku;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import kata.extensions.desktop.Dialogs;
import kata.extensions.files.FileException;
import kata.extensions.records.Reading;
import kata.extensions.records.RecordFiles;
import kata.extensions.review.Timeline.BranchRequested;

/** Opens and saves, and never lets moves go without asking. */
final class FileCommands {
    static final String SAVE = "Save";
    static final String DISCARD = "Don't save";
    static final String REPLACE = "Replace";

    private final Table table;
    private final Dialogs dialogs;

    FileCommands(Table table, Dialogs dialogs) {
        this.table = table;
        this.dialogs = dialogs;
        table.watchMatches(match -> match.bus().on(BranchRequested.class, this::branch));
    }

    /** Runs something that ends the current game, unless the user would rather keep it or it cannot be saved. */
    void leaveGame(Runnable next) {
        if (!table.match().hasUnsavedMoves()
                || dialogs.choose("This game has moves that are not saved.", SAVE, DISCARD)
                        .filter(answer -> answer.equals(DISCARD) || save())
                        .isPresent()) {
            next.run();
        }
    }

    void open() {
        dialogs.askForFileToOpen("Gomoku games (.sgf, .psq)", "sgf", "psq").ifPresent(this::open);
    }

    void open(Path file) {
        // The first reading spares the user a question about a file that will not open. The answer may be to save
        // over that very file, hence the second.
        if (read(file).isPresent()) {
            leaveGame(() -> read(file).ifPresent(reading -> show(reading, file)));
        }
    }

    boolean save() {
        return table.match().file().map(this::saveIn).orElseGet(this::saveAs);
    }

    boolean saveAs() {
        return dialogs.askForFileToSave("Gomoku games (.sgf)", "sgf")
                .map(FileCommands::withEnding)
                .filter(this::mayWrite)
                .map(this::saveIn)
                .orElse(false);
    }

    private void branch(BranchRequested request) {
        leaveGame(() -> table.branch(request.point()));
    }

    private Optional<Reading> read(Path file) {
        try {
            return Optional.of(RecordFiles.open(file));
        } catch (FileException failure) {
            dialogs.complain("Open", "Cannot open " + file + ":\n" + failure.getMessage());
            return Optional.empty();
        }
    }

    private void show(Reading reading, Path file) {
        table.continueGame(reading.game());
        // Another program's file may hold comments or further games, which Save would wipe out.
        if (reading.complete()) {
            table.match().savedIn(file);
        }
        table.setNotice(String.join("\n", reading.notes()));
    }

    private boolean mayWrite(Path file) {
        return !Files.exists(file)
                || dialogs.choose(file.getFileName() + " exists already.", REPLACE)
                        .isPresent();
    }

    private boolean saveIn(Path file) {
        try {
            RecordFiles.save(table.match().gameRecord(), file);
        } catch (FileException failure) {
            dialogs.complain("Save", "Cannot save " + file + ":\n" + failure.getMessage());
            return false;
        }
        table.match().savedIn(file);
        table.changed();
        return true;
    }

    private static Path withEnding(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".sgf") ? file : Path.of(file + ".sgf");
    }
}
