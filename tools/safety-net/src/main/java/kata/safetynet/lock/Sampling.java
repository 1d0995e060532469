package kata.safetynet.lock;

import java.util.function.IntPredicate;
import kata.safetynet.lock.scenario.Scenario;

/** Chooses the inputs after which pictures are compared. Painting costs more than all the rest of the lock. */
final class Sampling {
    static final int INTERVAL = 25;

    private static final int SHORT_SCENARIO = 10;

    private Sampling() {}

    static IntPredicate of(Scenario scenario, boolean everyFrame) {
        if (everyFrame || scenario.inputs().size() <= SHORT_SCENARIO) {
            return number -> true;
        }
        // A forgotten repaint shows only against the frame just before it.
        return number -> number % INTERVAL == 0 || isKey(scenario, number) || isKey(scenario, number + 1);
    }

    /** Whether this is a moment that the scenario is about. It is painted even if no repaint was asked for. */
    static boolean isKey(Scenario scenario, int number) {
        return number == scenario.inputs().size() || scenario.approved().containsKey(number);
    }
}
