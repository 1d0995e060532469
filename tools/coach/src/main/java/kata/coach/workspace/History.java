package kata.coach.workspace;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kata.coach.course.SourceTree;
import kata.coach.workspace.Backup.Label;
import kata.safetynet.Game;
import org.apache.commons.io.FilenameUtils;

/**
 * A workspace's earlier states, and the only code that replaces a learner's files.
 *
 * <p>A change first saves the present state, then writes the intended one to {@code pending.zip}, and only then touches
 * a source file. Killed before the second write, it has changed nothing; after it, the next command can finish the job.
 */
public final class History {
    /** States that a check saved are many and alike. The others are never deleted. */
    private static final int KEPT_FROM_CHECKS = 20;

    private final Workspace workspace;
    private final Path folder;
    private final Path pending;

    History(Workspace workspace) {
        this.workspace = workspace;
        this.folder = workspace.kataFolder().resolve("backups");
        this.pending = folder.resolve("pending.zip");
    }

    /** Newest first. */
    public List<Backup> backups() {
        return WorkspaceLock.reading(workspace, this::list);
    }

    /** The place in {@link #backups()}, counted from 1, of the last state in which all these games played the same. */
    public OptionalInt lastThatPlayedTheSame(List<Game> games) {
        List<Backup> backups = backups();
        return IntStream.rangeClosed(1, backups.size())
                .filter(place -> backups.get(place - 1).label().playedTheSame().containsAll(games))
                .findFirst();
    }

    /** The main sources of an earlier state, as {@link Workspace#mainSources()} would have read them. */
    public SourceTree mainSourcesOf(Backup backup) throws IOException {
        try (var zip = FileSystems.newFileSystem(backup.file())) {
            return SourceTree.readMain(zip.getPath("/"));
        }
    }

    /** Saves the present state as a good one, unless the code has changed since it was checked or is saved already. */
    public void remember(SourceTree checked, List<Game> games) throws IOException {
        String who = games.size() == 1 ? games.get(0).title() : "both games";
        WorkspaceLock.writing(workspace, () -> {
            Snapshot present = Snapshot.of(workspace.root());
            if (SourceTree.readMain(workspace.root()).equals(checked) && !isNewest(present, games)) {
                save(present, Label.now("when " + who + " played the same", games));
                prune(games);
            }
            return present;
        });
    }

    /** Swaps the main sources that match for the incoming ones, and takes a new aim. */
    public void replace(String reason, Predicate<String> outgoing, SourceTree incoming, Aim aim) throws IOException {
        change(
                reason,
                present -> present.filter(outgoing.negate()).plus(incoming).aimedAt(aim));
    }

    /** Brings back a whole state, or only one game's files and any shared file that is missing. */
    public void restore(Backup backup, List<Game> games) throws IOException {
        Snapshot earlier = BackupZip.snapshot(backup.file());
        if (games.size() > 1) {
            change("before a restore", present -> earlier);
            return;
        }
        Predicate<String> inGame =
                path -> SourceTree.gameOf(path).filter(games::contains).isPresent();
        change(
                "before a restore",
                present -> earlier.filter(path -> SourceTree.gameOf(path).isEmpty())
                        .plus(present.filter(inGame.negate()))
                        .plus(earlier.filter(inGame)));
    }

    boolean finishInterruptedChange() throws IOException {
        return Files.exists(pending) && WorkspaceLock.writing(workspace, this::finishPending);
    }

    private void change(String reason, UnaryOperator<Snapshot> change) throws IOException {
        WorkspaceLock.writing(workspace, () -> {
            finishPending();
            Snapshot present = Snapshot.of(workspace.root());
            Snapshot intended = change.apply(present);
            carryOut(present, intended, reason);
            return intended;
        });
    }

    // The learner may have typed since the interruption, so this is a change like any other, with its own backup.
    private boolean finishPending() throws IOException {
        if (!Files.exists(pending)) {
            return false;
        }
        carryOut(Snapshot.of(workspace.root()), BackupZip.snapshot(pending), "halfway through an interrupted change");
        return true;
    }

    private void carryOut(Snapshot present, Snapshot intended, String reason) throws IOException {
        intended.requireCanReplace(present, workspace.root());
        Label label = Label.now(reason, List.of());
        save(present, label);
        BackupZip.write(pending, intended, label);
        intended.replace(present, workspace.root());
        Files.delete(pending);
    }

    private boolean isNewest(Snapshot snapshot, List<Game> games) throws IOException {
        List<Backup> backups = list();
        return !backups.isEmpty()
                && backups.get(0).label().playedTheSame().containsAll(games)
                && BackupZip.snapshot(backups.get(0).file()).equals(snapshot);
    }

    private void save(Snapshot snapshot, Label label) throws IOException {
        long serial = files().stream().mapToLong(History::serial).max().orElse(0) + 1;
        BackupZip.write(folder.resolve(String.format(Locale.ROOT, "%06d.zip", serial)), snapshot, label);
    }

    // Only its own kind, or a day of checking one game would push out the last good state of both.
    private void prune(List<Game> games) throws IOException {
        List<Backup> surplus = list().stream()
                .filter(backup -> backup.label().playedTheSame().equals(games))
                .skip(KEPT_FROM_CHECKS)
                .toList();
        for (Backup backup : surplus) {
            Files.delete(backup.file());
        }
    }

    private List<Backup> list() throws IOException {
        var backups = new ArrayList<Backup>();
        for (Path file : files()) {
            backups.add(new Backup(file, BackupZip.label(file)));
        }
        return backups;
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.of()) {
            return files.filter(file -> String.valueOf(file.getFileName()).matches("[0-9]{1,18}\\.zip"))
                    .sorted(Comparator.comparingLong(History::serial).reversed())
                    .toList();
        }
    }

    private static long serial(Path file) {
        return Long.parseLong(FilenameUtils.getBaseName(file.toString()));
    }
}
