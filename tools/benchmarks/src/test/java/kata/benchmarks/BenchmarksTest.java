package kata.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class BenchmarksTest {
    @Test
    void aRunEndsWithARatioForEachGame() throws Exception {
        // Nothing is measured here, so another JMH run on this machine need not stop the test.
        System.setProperty("jmh.ignoreLock", "true");
        PrintStream console = System.out;
        var printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            Benchmarks.main("-f 0 -wi 0 -i 1 -r 1ms -p size=10 -foe true".split(" "));
        } finally {
            System.setOut(console);
        }

        assertThat(printed.toString(UTF_8))
                .containsPattern("wholeGames, size 10: step 05 is [0-9.]+ times as fast as step 04")
                .containsPattern("tankTick, size 10: step 05 is [0-9.]+ times as fast as step 04");
    }
}
