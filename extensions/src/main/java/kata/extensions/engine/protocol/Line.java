package kata.extensions.engine.protocol;

import java.util.Locale;
import kata.extensions.engine.Cell;

/** A line from the manager, or what remains of one. Case and extra spaces mean nothing. */
record Line(String text) {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    static Line of(String text) {
        return new Line(text.replace(BYTE_ORDER_MARK, "").strip());
    }

    /** The first word, in capitals. */
    String word() {
        return text.substring(0, endOfWord()).toUpperCase(Locale.ROOT);
    }

    /** What follows the first word. */
    Line rest() {
        return of(text.substring(endOfWord()));
    }

    long number() {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw expected("a whole number");
        }
    }

    Cell cell() {
        int[] numbers = numbers("x,y");
        return new Cell(numbers[0], numbers[1]);
    }

    /** As many numbers, with commas between them, as {@code form} names. */
    int[] numbers(String form) {
        String[] fields = text.split(",", -1);
        int[] numbers = new int[form.split(",", -1).length];
        if (fields.length != numbers.length) {
            throw expected(form);
        }
        try {
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = Integer.parseInt(fields[i].strip());
            }
        } catch (NumberFormatException e) {
            throw expected(form);
        }
        return numbers;
    }

    private int endOfWord() {
        int end = 0;
        while (end < text.length() && !Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private IllegalArgumentException expected(String what) {
        return new IllegalArgumentException("expected " + what + " but got \"" + text + "\"");
    }
}
