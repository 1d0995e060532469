package kata.safetynet.lock;

import java.awt.Rectangle;
import java.util.Optional;
import java.util.function.IntPredicate;
import kata.safetynet.lock.Divergence.Kind;
import kata.safetynet.lock.driver.BrokenContractException;
import kata.safetynet.lock.driver.EntryPoint;
import kata.safetynet.lock.driver.Frame;
import kata.safetynet.lock.driver.GameDriver;
import kata.safetynet.lock.driver.Picture;
import kata.safetynet.lock.scenario.Scenario;

/** Gives step 01 and another game the same inputs, and tells where and how they first differ. */
final class SideBySide {
    /** Is shown both games after each input that they have survived. */
    interface Spectator {
        void see(int number, GameDriver expected, GameDriver actual);
    }

    private final Scenario scenario;
    private final IntPredicate sampled;
    private final GameDriver expected;
    private int number;

    SideBySide(Scenario scenario, IntPredicate sampled) {
        this.scenario = scenario;
        this.sampled = sampled;
        expected = Reference.entryPoint(scenario.game()).start(scenario.seed());
    }

    /** Step 01, as far as it has been played. */
    GameDriver expected() {
        return expected;
    }

    Optional<Divergence> play(EntryPoint subject) {
        return play(subject, (input, one, other) -> {});
    }

    Optional<Divergence> play(EntryPoint subject, Spectator spectator) {
        try {
            GameDriver actual = subject.start(scenario.seed());
            while (true) {
                Optional<Divergence> divergence = compare(actual);
                spectator.see(number, expected, actual);
                if (divergence.isPresent() || number == scenario.inputs().size()) {
                    return divergence;
                }
                number++;
                expected.perform(scenario.input(number));
                actual.perform(scenario.input(number));
            }
        } catch (BrokenContractException e) {
            return Optional.of(Divergence.brokenContract(scenario, e));
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
            return differs(Kind.EXCEPTION, expected.text(), "(an exception)", StackTraces.ofTheGame(e));
        }
    }

    private Optional<Divergence> compare(GameDriver actual) {
        if (expected.fingerprint() != actual.fingerprint()) {
            return differs(Kind.PLAY, expected.text(), actual.text(), "");
        }
        boolean repainted =
                !expected.repaintsDue().isEmpty() || !actual.repaintsDue().isEmpty();
        if (number == 0 || Sampling.isKey(scenario, number) || (repainted && sampled.test(number))) {
            return comparePictures(actual).or(() -> compareWithTranscript(actual));
        }
        return Optional.empty();
    }

    private Optional<Divergence> comparePictures(GameDriver actual) {
        Picture right = expected.frame().painted();
        Frame frame = actual.frame();
        if (!frame.painted().looksLike(right)) {
            if (!expected.text().equals(actual.text())) {
                return differs(Kind.PLAY, expected.text(), actual.text(), "");
            }
            String detail = "The pictures differ " + where(frame.painted().differenceFrom(right)) + ".";
            return differs(Kind.PICTURE, expected.text(), actual.text(), detail);
        }
        if (!frame.shown().looksLike(right)) {
            String detail = "The old picture stays on the screen "
                    + where(frame.shown().differenceFrom(right))
                    + ".\nYour game would paint the right one if it were asked: a repaint() is missing.";
            return differs(Kind.REPAINT, expected.text(), actual.text(), detail);
        }
        return Optional.empty();
    }

    private Optional<Divergence> compareWithTranscript(GameDriver actual) {
        return Optional.ofNullable(scenario.approved().get(number))
                .filter(approved -> !approved.equals(actual.text()))
                .flatMap(approved -> differs(Kind.PLAY, approved, actual.text(), ""));
    }

    private static String where(Rectangle area) {
        return "between pixels " + area.x + "," + area.y + " and " + (area.x + area.width - 1) + ","
                + (area.y + area.height - 1);
    }

    private Optional<Divergence> differs(Kind kind, String right, String wrong, String detail) {
        return Optional.of(new Divergence(
                kind, scenario.id(), scenario.title(), false, number, scenario.wording(number), right, wrong, detail));
    }
}
