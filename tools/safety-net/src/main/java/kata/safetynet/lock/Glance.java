package kata.safetynet.lock;

import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import kata.safetynet.lock.driver.EntryPoint;
import kata.safetynet.lock.driver.Fingerprints;
import kata.safetynet.lock.driver.Frame;
import kata.safetynet.lock.driver.GameDriver;
import kata.safetynet.lock.scenario.Scenario;

/**
 * The quick way to pass a scenario: all that is seen in it becomes one number, and step 01's is worked out only once
 * in a JVM. A glance never fails a game. Where it is unsure, {@link SideBySide} decides.
 */
final class Glance {
    private record Key(Scenario scenario, boolean everyFrame) {}

    private static final Map<Key, OptionalLong> OF_STEP_01 = new ConcurrentHashMap<>();

    private Glance() {}

    static boolean looksTheSame(EntryPoint subject, Scenario scenario, boolean everyFrame) {
        IntPredicate sampled = Sampling.of(scenario, everyFrame);
        OptionalLong expected = OF_STEP_01.computeIfAbsent(
                new Key(scenario, everyFrame),
                key -> fingerprint(Reference.entryPoint(scenario.game()), scenario, sampled));
        try {
            return expected.isPresent() && expected.equals(fingerprint(subject, scenario, sampled));
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
            return false;
        }
    }

    /** Empty if the game has forgotten a repaint or strayed from the transcript. */
    private static OptionalLong fingerprint(EntryPoint entry, Scenario scenario, IntPredicate sampled) {
        GameDriver game = entry.start(scenario.seed());
        long picture = game.picture().fingerprint();
        long seen = 0;
        for (int number = 0; number <= scenario.inputs().size(); number++) {
            if (number > 0) {
                game.perform(scenario.input(number));
            }
            if (Sampling.isKey(scenario, number)
                    || (sampled.test(number) && !game.repaintsDue().isEmpty())) {
                Frame frame = game.frame();
                if (!frame.shown().looksLike(frame.painted()) || straysFromTranscript(game, scenario, number)) {
                    return OptionalLong.empty();
                }
                picture = frame.shown().fingerprint();
            }
            seen = Fingerprints.then(Fingerprints.then(seen, game.fingerprint()), sampled.test(number) ? picture : 0);
        }
        return OptionalLong.of(seen);
    }

    private static boolean straysFromTranscript(GameDriver game, Scenario scenario, int number) {
        String approved = scenario.approved().get(number);
        return approved != null && !approved.equals(game.text());
    }
}
