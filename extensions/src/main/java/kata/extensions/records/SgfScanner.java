package kata.extensions.records;

import java.util.ArrayList;
import java.util.List;

/** The syntax of SGF. It finds the properties on the main line of the first game, and checks that all else closes. */
final class SgfScanner {
    /** One value of a property, such as {@code B[hh]}. */
    record Entry(String name, String value, int line) {
        String written() {
            return name + "[" + value + "]";
        }
    }

    record MainLine(List<Entry> entries, int games, boolean hasVariations) {}

    private final String text;
    private final List<Entry> entries = new ArrayList<>();
    private int position;
    private int line = 1;
    private int depth;
    private int games;
    private boolean mainLineEnded;
    private boolean hasVariations;

    SgfScanner(String text) {
        this.text = text;
    }

    MainLine scan() throws RecordException {
        while (position < text.length()) {
            char next = text.charAt(position);
            if (next == '(') {
                open();
            } else if (depth == 0 || next == ';' || Character.isWhitespace(next)) {
                // Nodes need no telling apart, which is as well: some programs leave out the ; between them.
                skip();
            } else if (next == ')') {
                close();
            } else {
                readProperty();
            }
        }
        if (depth > 0) {
            throw cutOff();
        }
        return new MainLine(entries, games, hasVariations);
    }

    private void open() {
        if (depth == 0) {
            games++;
        }
        hasVariations |= mainLineEnded && games == 1;
        depth++;
        skip();
    }

    /** The main line takes the first branch at every fork, so it ends at the first closing bracket. */
    private void close() {
        mainLineEnded = true;
        depth--;
        skip();
    }

    private void readProperty() throws RecordException {
        int start = position;
        while (Character.isLetter(peek())) {
            skip();
        }
        // Older versions of SGF pad a name with small letters, as in SiZe.
        String name = text.substring(start, position).replaceAll("[a-z]", "");
        if (name.isEmpty() || !valueFollows()) {
            String found = text.substring(start).lines().findFirst().orElse("");
            throw new RecordException(
                    line, "expected a property such as B[hh], but found " + RecordException.quote(found));
        }
        while (valueFollows()) {
            int firstLine = line;
            String value = readValue();
            if (!mainLineEnded) {
                entries.add(new Entry(name, value, firstLine));
            }
        }
    }

    private boolean valueFollows() throws RecordException {
        while (Character.isWhitespace(peek())) {
            skip();
        }
        return peek() == '[';
    }

    private String readValue() throws RecordException {
        skip();
        int start = position;
        while (peek() != ']') {
            if (peek() == '\\') {
                skip();
            }
            skip();
        }
        String value = text.substring(start, position);
        skip();
        return value.strip();
    }

    private char peek() throws RecordException {
        if (position >= text.length()) {
            throw cutOff();
        }
        return text.charAt(position);
    }

    private void skip() {
        if (text.startsWith("\n", position)) {
            line++;
        }
        position++;
    }

    private RecordException cutOff() {
        return new RecordException(line, "the file is cut off before the game's closing bracket");
    }
}
