package kata.benchmarks;

import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** Runs the benchmarks with JMH's own options, and ends with the ratios between the results. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] args) throws CommandLineOptionException, RunnerException {
        var results = new Runner(new CommandLineOptions(args)).run();
        System.out.println();
        Ratios.between(results.stream().map(Timing::of).toList()).forEach(System.out::println);
    }
}
