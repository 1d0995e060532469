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
import java.util.function.Function;
import java.util.function.Predicate;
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

    private record Change(Snapshot intended, List<String> notes) {}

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
    public void remember(SourceTree checked, List<Game> games, String reason) throws IOException {
        WorkspaceLock.writing(workspace, () -> {
            Snapshot present = Snapshot.of(workspace.root());
            if (SourceTree.readMain(workspace.root()).equals(checked) && !isNewest(present, games)) {
                save(present, Label.now(reason, games));
                prune(games);
            }
            return present;
        });
    }

    /** Takes a new aim, and leaves the code as it is. */
    public void aimAt(Aim aim) throws IOException {
        change("before moving on to step " + aim.step(), present -> new Change(present.aimedAt(aim), List.of()));
    }

    /**
     * Swaps the main sources of these games for the donor's, and takes a new aim.
     *
     * @return what the user should know about shared code
     */
    public List<String> replace(String reason, List<Game> games, SourceTree donor, Aim aim) throws IOException {
        Snapshot incoming = Snapshot.EMPTY.plus(donor);
        Predicate<String> isMain = path -> path.startsWith(SourceTree.MAIN + "/");
        return change(
                reason,
                present -> games.size() == 1
                        ? transplant(games.get(0), incoming, present.aimedAt(aim), isMain)
                        : new Change(
                                present.filter(isMain.negate()).plus(incoming).aimedAt(aim), List.of()));
    }

    /**
     * Brings back a whole state, or one game's files and the shared code that they need.
     *
     * @return what the user should know about shared code
     */
    public List<String> restore(Backup backup, List<Game> games) throws IOException {
        Snapshot earlier = BackupZip.snapshot(backup.file());
        return change(
                "before a restore",
                present -> games.size() == 1
                        ? transplant(games.get(0), earlier, present, path -> true)
                        : new Change(earlier, List.of()));
    }

    private static Change transplant(Game game, Snapshot donor, Snapshot present, Predicate<String> replaces) {
        Snapshot host = present.filter(path -> !(replaces.test(path) && SourceTree.belongsTo(game, path)));
        var transplant = new Transplant(game, donor, host);
        return new Change(transplant.result(), transplant.notes());
    }

    boolean finishInterruptedChange() throws IOException {
        return Files.exists(pending) && WorkspaceLock.writing(workspace, this::finishPending);
    }

    private List<String> change(String reason, Function<Snapshot, Change> plan) throws IOException {
        return WorkspaceLock.writing(workspace, () -> {
            finishPending();
            Snapshot present = Snapshot.of(workspace.root());
            Change change = plan.apply(present);
            carryOut(present, change.intended(), reason);
            return change.notes();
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
