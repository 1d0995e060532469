package kata.coach.jvm;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kata.coach.console.Refusal;

/** The Java installation that runs the coach. */
public final class Jdk {
    private Jdk() {}

    /** Refuses a Java runtime that came without a compiler. */
    public static void requireCompiler() {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new Refusal("The Java in " + home() + " has no compiler: install a JDK, version 17 or newer.");
        }
    }

    /** Where the coach's own classes and libraries are: normally just {@code kata.jar}. */
    public static List<Path> coachClassPath() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> Path.of(entry).toAbsolutePath())
                .toList();
    }

    /** Whether an entry of the coach's class path is kept from a learner's code. */
    public static boolean isCoachOnly(String entry) {
        return entry.startsWith("kata/coach/") || entry.startsWith("course/");
    }

    /** A command that starts another JVM. */
    public static ProcessBuilder java(List<Path> classPath, List<String> arguments) {
        String entries = classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        var command = new ArrayList<>(List.of(home().resolve("bin/java").toString(), "-cp", entries));
        command.addAll(arguments);
        return new ProcessBuilder(command);
    }

    private static Path home() {
        return Path.of(System.getProperty("java.home"));
    }
}
