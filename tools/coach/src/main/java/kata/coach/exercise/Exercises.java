package kata.coach.exercise;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import kata.coach.console.Refusal;
import kata.coach.course.Course;
import kata.coach.workspace.Aim;
import kata.coach.workspace.Workspace;

/** Finds exercises: those that the coach carries, a teacher's own, and the one that a workspace is for. */
public final class Exercises {
    /** A workspace carries a teacher's exercise, since the folder that it came from may be gone tomorrow. */
    private static final String CARRIED = ".kata/exercise/";

    private Exercises() {}

    /** By kind, and then from the earliest step. */
    public static List<Exercise> bundled() {
        return bundledFolders().stream()
                .map(Exercise::read)
                .sorted(Comparator.comparing(
                                Exercise::settings,
                                Comparator.comparing(Settings::kind).thenComparingInt(Settings::step))
                        .thenComparing(Exercise::name))
                .toList();
    }

    /** The exercise that a user in that directory means, by its folder or by a bundled one's name. */
    public static Exercise find(String nameOrPath, Path directory) {
        Path folder = directory.resolve(nameOrPath).normalize();
        Optional<Exercise> bundled = bundled(nameOrPath);
        if (Files.exists(folder.resolve(Settings.FILE)) || (bundled.isEmpty() && Files.isDirectory(folder))) {
            return Exercise.read(folder);
        }
        return bundled.orElseThrow(() -> unknown(nameOrPath));
    }

    /** The exercise that a workspace was made for. */
    public static Exercise of(Workspace workspace) {
        String name = Objects.requireNonNull(workspace.aim().exercise());
        Path carried = workspace.root().resolve(CARRIED);
        if (!Files.isDirectory(carried)) {
            return bundled(name).orElseThrow(() -> unknown(name)).studentCopy();
        }
        Exercise copy = Exercise.read(carried);
        return new Exercise(name, copy.settings(), copy.files());
    }

    /** Makes a workspace with the starter, the brief and the tests that a student may see. */
    static Workspace start(Exercise exercise, Path folder) throws IOException {
        Exercise given = exercise.studentCopy();
        Settings settings = given.settings();
        var files = new TreeMap<String, String>();
        // A hunt starts from the complaint alone.
        if (settings.kind() != Kind.BUG_HUNT) {
            files.putAll(given.acceptanceTests().files());
        }
        files.put("README.md", given.brief());
        if (bundled(exercise.name()).filter(exercise::equals).isEmpty()) {
            given.files().files().forEach((path, text) -> files.put(CARRIED + path, text));
        }
        var aim = new Aim(settings.step(), List.of(settings.game()), given.name());
        return Workspace.create(folder, given.starter(), aim, files);
    }

    private static Optional<Exercise> bundled(String name) {
        return bundledFolders().stream()
                .filter(folder -> String.valueOf(folder.getFileName()).equals(name))
                .findFirst()
                .map(Exercise::read);
    }

    private static List<Path> bundledFolders() {
        try (Stream<Path> entries = Files.list(Course.bundled().root().resolve("exercises"))) {
            return entries.filter(Files::isDirectory).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Refusal unknown(String name) {
        return new Refusal("\"" + name + "\" is neither an exercise nor a folder. List them: kata exercise");
    }
}
