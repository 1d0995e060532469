package kata.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RatiosTest {
    @Test
    void comparesTimingsThatDifferInOneThingOnly() {
        List<Timing> timings = List.of(
                new Timing("tick", "04", 10, 6),
                new Timing("tick", "05", 10, 2),
                new Timing("tick", "05", 40, 9),
                new Timing("game", "05", 10, 1));

        assertThat(Ratios.between(timings))
                .containsExactly(
                        "tick, size 10: step 05 is 3.0 times as fast as step 04",
                        "tick, step 05: size 40 costs 4.5 times as much as size 10");
    }
}
