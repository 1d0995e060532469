package kata.safetynet.lock;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sets two texts side by side, and marks the rows that differ. */
final class Columns {
    private static final int GAP = 4;

    private Columns() {}

    static String beside(String expected, String actual) {
        List<String> left = ("expected\n" + expected).lines().toList();
        List<String> right = ("yours\n" + actual).lines().toList();
        int leftWidth = width(left) + GAP;
        int rightWidth = width(right);
        return IntStream.range(0, Math.max(left.size(), right.size()))
                .mapToObj(row -> padded(line(left, row), leftWidth)
                        + padded(line(right, row), rightWidth)
                        + (row == 0 || line(left, row).equals(line(right, row)) ? "" : "  <"))
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"));
    }

    private static int width(List<String> lines) {
        return lines.stream().mapToInt(String::length).max().orElse(0);
    }

    private static String line(List<String> lines, int row) {
        return row < lines.size() ? lines.get(row) : "";
    }

    private static String padded(String line, int width) {
        return line + " ".repeat(width - line.length());
    }
}
