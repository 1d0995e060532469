package kata.coach.diff;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.DeltaType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lines up two versions of a file. Only lines with words in them are searched for: matching one method's closing brace
 * with another's would cut both methods into pieces.
 */
final class Alignment {
    private final List<String> before;
    private final List<String> after;
    private final List<Line> lines = new ArrayList<>();
    private int nextBefore;
    private int nextAfter;

    private Alignment(List<String> before, List<String> after) {
        this.before = before;
        this.after = after;
    }

    /** Every line of both texts, in reading order, with what was removed ahead of what took its place. */
    static List<Line> of(String before, String after) {
        return new Alignment(before.lines().toList(), after.lines().toList()).align();
    }

    private List<Line> align() {
        List<Integer> wordyBefore = wordy(before);
        List<Integer> wordyAfter = wordy(after);
        for (AbstractDelta<String> delta : DiffUtils.diff(pick(before, wordyBefore), pick(after, wordyAfter), true)
                .getDeltas()) {
            for (int i = 0;
                    delta.getType() == DeltaType.EQUAL && i < delta.getSource().size();
                    i++) {
                fillGap(
                        wordyBefore.get(delta.getSource().getPosition() + i),
                        wordyAfter.get(delta.getTarget().getPosition() + i));
            }
        }
        fillGap(before.size(), after.size());
        return List.copyOf(lines);
    }

    /** Goes up to the next matched pair. The lines that both sides begin and end with are kept. */
    private void fillGap(int endBefore, int endAfter) {
        while (nextBefore < endBefore && nextAfter < endAfter && same(nextBefore, nextAfter)) {
            keep();
        }
        int tail = 0;
        int shorterSide = Math.min(endBefore - nextBefore, endAfter - nextAfter);
        while (tail < shorterSide && same(endBefore - tail - 1, endAfter - tail - 1)) {
            tail++;
        }
        for (; nextBefore < endBefore - tail; nextBefore++) {
            lines.add(new Line(nextBefore + 1, 0, before.get(nextBefore)));
        }
        for (; nextAfter < endAfter - tail; nextAfter++) {
            lines.add(new Line(0, nextAfter + 1, after.get(nextAfter)));
        }
        while (nextBefore < endBefore) {
            keep();
        }
    }

    private boolean same(int indexBefore, int indexAfter) {
        return before.get(indexBefore).equals(after.get(indexAfter));
    }

    private void keep() {
        lines.add(new Line(nextBefore + 1, nextAfter + 1, before.get(nextBefore)));
        nextBefore++;
        nextAfter++;
    }

    private static List<Integer> wordy(List<String> lines) {
        return IntStream.range(0, lines.size())
                .filter(index -> Line.weight(lines.get(index)) > 0)
                .boxed()
                .toList();
    }

    private static List<String> pick(List<String> lines, List<Integer> indices) {
        return indices.stream().map(lines::get).toList();
    }
}
