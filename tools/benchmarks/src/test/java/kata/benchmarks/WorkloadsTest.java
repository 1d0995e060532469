package kata.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;

/** A ratio means something only if both sides do the work that it claims. */
class WorkloadsTest {
    @Test
    void bothStepsPlayTheSameGames() throws Exception {
        long before = Workloads.load("04", "WholeGames", 1).getAsLong();

        assertThat(Workloads.load("05", "WholeGames", 1).getAsLong())
                .isEqualTo(before)
                .isNotZero();
    }

    @Test
    void bothStepsFightTheSameBattle() throws Exception {
        assertThat(stepsInLaterTicks("05", 50))
                .isEqualTo(stepsInLaterTicks("04", 50))
                .isPositive();
    }

    @Test
    void fourTimesTheTanksTakeFourTimesTheSteps() throws Exception {
        assertThat(stepsInLaterTicks("05", 800)).isCloseTo(4 * stepsInLaterTicks("05", 200), withinPercentage(10));
    }

    private static long stepsInLaterTicks(String step, int tanks) throws Exception {
        LongSupplier tick = Workloads.load(step, "CrowdedBattle", tanks);
        long atFirst = tick.getAsLong();
        for (int i = 0; i < 200; i++) {
            tick.getAsLong();
        }
        return tick.getAsLong() - atFirst;
    }
}
