package kata.coach;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.condition.OS;

/** A workspace's own launcher, run as a real process from a folder deep inside the workspace. */
record Launcher(Path workspace, Map<String, String> environment) {
    Launcher(Path workspace) {
        this(workspace, Map.of());
    }

    Launcher withJavaOptions(String options) {
        return new Launcher(workspace, Map.of("JAVA_TOOL_OPTIONS", options));
    }

    ProcessBuilder command(String... arguments) {
        var command = new ArrayList<>(List.of(workspace
                .resolve(OS.WINDOWS.isCurrentOs() ? "kata.cmd" : "kata")
                .toString()));
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command)
                .directory(workspace.resolve("src/main").toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().remove("DISPLAY");
        builder.environment().putAll(environment);
        return builder;
    }

    KataRun run(String... arguments) throws IOException, InterruptedException {
        Path errors = workspace.resolve("errors.txt");
        Process process = command(arguments).redirectError(errors.toFile()).start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        int exitCode = process.waitFor();
        return new KataRun(
                exitCode, out, new String(Files.readAllBytes(errors), UTF_8).replaceAll("Picked up .*\\R", ""));
    }
}
