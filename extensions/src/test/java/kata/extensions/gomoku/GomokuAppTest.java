package kata.extensions.gomoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kata.extensions.desktop.Look;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GomokuAppTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void printsTheBoardAndAVerdictThatIgnoresWhatTheFileClaims() throws Exception {
        assertThat(print("(;SZ[5]RE[W+]B[aa]W[ab]B[ba]W[bb]B[ca]W[cb]B[da]W[db]B[ea])"))
                .isZero();
        assertThat(out.toString()).isEqualToNormalizingNewlines("""
                   A B C D E
                 5 X X X X X
                 4 O O O O .
                 3 . . . . .
                 2 . . . . .
                 1 . . . . .
                9 moves, black wins
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            aa                                                                         | 1 move, unfinished
            ee aa ab ba bb ca cb da db ea                                              | 10 moves, white wins
            aa ca ba da ea ab cb bb db eb ac cc bc dc ec ad cd bd dd ed ae ce be de ee | 25 moves, draw
            """)
    void theLastLineIsTheVerdict(String moves, String verdict) throws Exception {
        String[] points = moves.split(" ");
        print(IntStream.range(0, points.length)
                .mapToObj(i -> (i % 2 == 0 ? ";B[" : ";W[") + points[i] + "]")
                .collect(Collectors.joining("", "(;SZ[5]", ")")));
        assertThat(out.toString().lines()).last().isEqualTo(verdict);
    }

    @Test
    void aBadFileGetsOneLineAndNoBoard() throws Exception {
        assertThat(print("(;B[zz])")).isEqualTo(1);
        assertThat(err.toString()).hasLineCount(1).contains("game.sgf: line 1: move 1");
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void printNeedsAFile() {
        assertThat(run("--print")).isEqualTo(2);
    }

    @Test
    void withoutADisplayItSaysSo() {
        assumeFalse(Look.hasDisplay(), "there is a display");
        assertThat(run()).isEqualTo(1);
        assertThat(err.toString()).hasLineCount(1).contains("no display");
    }

    private int print(String contents) throws IOException {
        return run(
                "--print",
                Files.writeString(folder.resolve("game.sgf"), contents).toString());
    }

    private int run(String... args) {
        return new GomokuApp(new PrintWriter(out, true), new PrintWriter(err, true)).run(args);
    }
}
