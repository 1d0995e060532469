package kata.benchmarks;

import java.util.function.LongSupplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One tick of a crowded battle. */
public class TankBenchmark extends StepBenchmark {
    /** The number of tanks. */
    @Param({"1000", "4000"})
    public int size;

    private LongSupplier workload;

    @Setup
    public void load() throws ReflectiveOperationException {
        workload = Workloads.load(step, "CrowdedBattle", size);
    }

    @Benchmark
    public long tankTick() {
        return workload.getAsLong();
    }
}
