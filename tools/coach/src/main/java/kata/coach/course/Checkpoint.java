package kata.coach.course;

import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A point in the course: {@code 2.4} is step 02 plus four moves, and {@code 2} is step 02 itself. */
public record Checkpoint(int step, int moves) implements Comparable<Checkpoint> {
    private static final Pattern SYNTAX = Pattern.compile("([0-9]{1,4})(?:\\.([0-9]{1,4}))?");
    private static final Comparator<Checkpoint> COURSE_ORDER =
            Comparator.comparingInt(Checkpoint::step).thenComparingInt(Checkpoint::moves);

    public static Checkpoint ofStep(int step) {
        return new Checkpoint(step, 0);
    }

    /** Reads {@code 3}, {@code 03} or {@code 2.4}. Only the {@link Course} knows whether it exists. */
    public static Optional<Checkpoint> parse(String text) {
        Matcher matcher = SYNTAX.matcher(text.strip());
        if (!matcher.matches()) {
            return Optional.empty();
        }
        int moves = matcher.group(2) == null ? 0 : Integer.parseInt(matcher.group(2));
        return Optional.of(new Checkpoint(Integer.parseInt(matcher.group(1)), moves));
    }

    public boolean isStep() {
        return moves == 0;
    }

    /** One move back or, from a step, one step back. */
    public Checkpoint previous() {
        return isStep() ? ofStep(step - 1) : new Checkpoint(step, moves - 1);
    }

    /** As in "step 2" or "checkpoint 2.4". */
    public String label() {
        return (isStep() ? "step " : "checkpoint ") + this;
    }

    @Override
    public int compareTo(Checkpoint other) {
        return COURSE_ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return isStep() ? Integer.toString(step) : step + "." + moves;
    }
}
