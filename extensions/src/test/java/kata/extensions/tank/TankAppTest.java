package kata.extensions.tank;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TankAppTest {
    private static final String MAP = ".............\n".repeat(12) + "......H......\n";

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void printShowsTheMapAndSumsUpTheEnemies() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "name: Plain\nenemies: fast, 2 basic, fast\n" + MAP);
        assertThat(run("--print", file.toString())).isZero();
        assertThat(out.toString())
                .isEqualToNormalizingNewlines("Plain\n" + MAP + "Ready to play: 2 basic, 2 fast; at most 4 at once\n");
    }

    @Test
    void aFaultyFileIsExplainedWithOrWithoutPrint() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), MAP.replace('H', '.'));
        assertThat(run("--print", file.toString())).isOne();
        assertThat(run(file.toString())).isOne();
        assertThat(err.toString().lines())
                .hasSize(2)
                .allMatch(line -> line.contains("line 13, column 7: the map has no base"));
    }

    @Test
    void printNeedsAFile() {
        assertThat(run("--print")).isEqualTo(2);
        assertThat(err.toString()).contains("needs a FILE");
    }

    @Test
    void withoutADisplayItSaysSo() {
        assertThat(run()).isOne();
        assertThat(err.toString()).contains("no display");
    }

    private int run(String... args) {
        return new TankApp(new PrintWriter(out), new PrintWriter(err)).run(args);
    }
}
