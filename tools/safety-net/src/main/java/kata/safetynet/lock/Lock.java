package kata.safetynet.lock;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import kata.safetynet.Game;
import kata.safetynet.lock.driver.BrokenContractException;
import kata.safetynet.lock.driver.EntryPoint;
import kata.safetynet.lock.driver.EventThread;
import kata.safetynet.lock.scenario.Scenario;
import kata.safetynet.lock.scenario.Scenarios;

/** Tells whether a game still plays as step 01 does, seeing only what a player sees. */
public final class Lock {
    private Lock() {}

    /**
     * Plays every scenario on the game that the loader holds, and stops at the first difference.
     *
     * @throws UnusableReferenceException if step 01 has been edited
     */
    public static LockResult check(Game game, ClassLoader loader, LockOptions options) {
        List<Scenario> standard = Scenarios.standard(game);
        List<Scenario> all = Stream.concat(
                        standard.stream(), options.extraSeeds().stream().map(seed -> Scenarios.random(game, seed)))
                .toList();
        int passed = 0;
        int inputs = 0;
        for (Scenario scenario : all) {
            Divergence found = play(scenario, loader, options.everyFrame()).orElse(null);
            if (found != null) {
                return new LockResult(game, passed, inputs, passed < standard.size() ? found : found.onUnseenSeed());
            }
            passed++;
            inputs += scenario.inputs().size();
        }
        return new LockResult(game, passed, inputs, null);
    }

    /** Plays one scenario, and returns its first difference. */
    public static Optional<Divergence> play(Scenario scenario, ClassLoader loader, boolean everyFrame) {
        Reference.requireApproved(scenario.game());
        try {
            EntryPoint subject = EntryPoint.in(loader, scenario.game());
            return onEventThread(() -> firstDifference(subject, scenario, everyFrame));
        } catch (BrokenContractException e) {
            return Optional.of(Divergence.brokenContract(scenario, e));
        }
    }

    /** Runs a whole scenario in one visit, and in one locale, so that a verdict is the same on every machine. */
    static <T> T onEventThread(Supplier<T> work) {
        return EventThread.call(() -> {
            Locale general = Locale.getDefault();
            Locale display = Locale.getDefault(Locale.Category.DISPLAY);
            Locale format = Locale.getDefault(Locale.Category.FORMAT);
            Locale.setDefault(Locale.ROOT);
            try {
                return work.get();
            } finally {
                Locale.setDefault(general);
                Locale.setDefault(Locale.Category.DISPLAY, display);
                Locale.setDefault(Locale.Category.FORMAT, format);
            }
        });
    }

    private static Optional<Divergence> firstDifference(EntryPoint subject, Scenario scenario, boolean everyFrame) {
        if (Glance.looksTheSame(subject, scenario, everyFrame)) {
            return Optional.empty();
        }
        IntPredicate sampled = Sampling.of(scenario, everyFrame);
        return new SideBySide(scenario, sampled).play(subject).map(found -> {
            // The difference may have begun in the frames that were skipped just before.
            IntPredicate closer = sampled.or(number -> number >= found.inputNumber() - Sampling.INTERVAL);
            return new SideBySide(scenario, closer).play(subject).orElse(found);
        });
    }
}
