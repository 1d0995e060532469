package kata.benchmarks;

import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;

/** The mean time of one benchmark, on one step, at one size. */
record Timing(String benchmark, String step, int size, double time) {
    static Timing of(RunResult result) {
        BenchmarkParams params = result.getParams();
        return new Timing(
                result.getPrimaryResult().getLabel(),
                params.getParam("step"),
                Integer.parseInt(params.getParam("size")),
                result.getPrimaryResult().getScore());
    }
}
