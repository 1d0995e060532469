package kata.coach;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import kata.coach.course.Course;
import kata.coach.course.TextFiles;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The shell launcher in a checkout, with stand-ins for Java and Maven. */
@DisabledOnOs(OS.WINDOWS)
class CheckoutLauncherTest {
    private static final String BUILDING = "Building the coach";

    @TempDir
    private Path tools;

    private Path checkout;

    @BeforeEach
    void makeACheckout() throws IOException {
        checkout = tools.resolve("a checkout");
        TextFiles.write(checkout.resolve("tools/coach/pom.xml"), "");
        TextFiles.write(checkout.resolve("docs/page.md"), "");
        Files.copy(Course.bundled().root().resolve("kata"), checkout.resolve("kata"));
        installJava("17.0.2", "jdk.compiler@17");
        install("mvn", "touch tools/coach/target/kata.jar");
    }

    private void installJava(String version, String modules) {
        install(
                "java",
                "case $1 in -version) echo 'openjdk version \"" + version + "\"' >&2;;" + " --list-modules) echo "
                        + modules + ";; *) printf '[%s]' \"$@\";; esac");
    }

    private void install(String name, String script) {
        Path program = tools.resolve("bin").resolve(name);
        TextFiles.write(program, "#!/bin/sh\n" + script + "\n");
        program.toFile().setExecutable(true);
    }

    private String launch() throws IOException {
        var shell = new ProcessBuilder("sh", checkout.resolve("kata").toString(), "check", "my folder");
        shell.environment().put("JAVA_HOME", tools.toString());
        shell.environment().merge("PATH", tools.resolve("bin") + ":", (rest, first) -> first + rest);
        return new String(
                shell.redirectErrorStream(true).start().getInputStream().readAllBytes(), UTF_8);
    }

    @Test
    void theJarIsBuiltWhenItIsMissingOrStale() throws IOException {
        assertThat(launch()).contains(BUILDING).endsWith("kata.jar][check][my folder]");
        assertThat(launch()).doesNotContain(BUILDING);

        Files.setLastModifiedTime(
                checkout.resolve("docs/page.md"), FileTime.from(Instant.now().plusSeconds(60)));

        assertThat(launch()).contains(BUILDING);
    }

    @Test
    void aJarFromAnUnfinishedBuildIsNeverRun() throws IOException {
        install("mvn", "touch tools/coach/target/kata.jar; echo 'No network'; exit 1");
        assertThat(launch()).contains("No network", "could not be built").doesNotContain("[check]");

        assertThat(launch()).contains(BUILDING).doesNotContain("[check]");
    }

    @Test
    void aJavaThatCannotBuildGetsOneLine() throws IOException {
        installJava("1.8.0_402", "");
        assertThat(launch()).isEqualTo("This is Java 8: install a JDK, version 17 or newer.\n");

        installJava("21", "java.base@21");
        assertThat(launch()).isEqualTo("This Java has no compiler: install a JDK, version 17 or newer.\n");
    }
}
