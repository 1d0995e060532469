package kata.benchmarks;

import java.util.function.LongSupplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Whole games of the classic AI against itself. Step 05 builds its table during the warm-up. */
public class GomokuBenchmark extends StepBenchmark {
    /** The number of games. */
    @Param("10")
    public int size;

    private LongSupplier workload;

    @Setup
    public void load() throws ReflectiveOperationException {
        workload = Workloads.load(step, "WholeGames", size);
    }

    @Benchmark
    public long wholeGames() {
        return workload.getAsLong();
    }
}
