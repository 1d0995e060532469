package kata.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Compares the timings of one run. Times belong to a machine; their ratios carry over to others. */
final class Ratios {
    private Ratios() {}

    /** One sentence for each pair that differs in step alone, or in size alone. */
    static List<String> between(List<Timing> timings) {
        List<String> sentences = new ArrayList<>();
        for (Timing first : timings) {
            for (Timing second : timings) {
                if (isEarlierStep(first, second)) {
                    sentences.add(speedUp(first, second));
                } else if (isSmaller(first, second)) {
                    sentences.add(growth(first, second));
                }
            }
        }
        return sentences;
    }

    private static boolean isEarlierStep(Timing first, Timing second) {
        return first.benchmark().equals(second.benchmark())
                && first.size() == second.size()
                && first.step().compareTo(second.step()) < 0;
    }

    private static boolean isSmaller(Timing first, Timing second) {
        return first.benchmark().equals(second.benchmark())
                && first.step().equals(second.step())
                && first.size() < second.size();
    }

    private static String speedUp(Timing before, Timing after) {
        return String.format(
                Locale.ROOT,
                "%s, size %d: step %s is %.1f times as fast as step %s",
                after.benchmark(),
                after.size(),
                after.step(),
                before.time() / after.time(),
                before.step());
    }

    private static String growth(Timing small, Timing large) {
        return String.format(
                Locale.ROOT,
                "%s, step %s: size %d costs %.1f times as much as size %d",
                large.benchmark(),
                large.step(),
                large.size(),
                large.time() / small.time(),
                small.size());
    }
}
