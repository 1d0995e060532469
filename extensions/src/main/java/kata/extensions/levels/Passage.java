package kata.extensions.levels;

import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import kata.extensions.files.FileException;

/** A piece of one line of a level file, which remembers its place for the sake of error messages. */
record Passage(int line, int column, String text) {
    /** The lines that say something, without the spaces around them. */
    static List<Passage> linesOf(String file) {
        // NFKC turns what a Chinese keyboard or a word processor types, such as a wide colon, into plain ASCII.
        List<String> lines = Normalizer.normalize(file, Normalizer.Form.NFKC)
                .lines()
                .map(line -> line.replaceAll("\\p{Cc}", " "))
                .toList();
        return IntStream.range(0, lines.size())
                .mapToObj(index -> new Passage(index + 1, 1, lines.get(index)).stripped())
                .filter(line -> !line.text.isEmpty() && !line.text.startsWith("#"))
                .toList();
    }

    Passage before(int index) {
        return new Passage(line, column, text.substring(0, index)).stripped();
    }

    Passage from(int index) {
        return new Passage(line, column + index, text.substring(index)).stripped();
    }

    List<Passage> splitAtCommas() {
        return Pattern.compile("[^,]+")
                .matcher(text)
                .results()
                .map(part -> new Passage(line, column + part.start(), part.group()).stripped())
                .filter(part -> !part.text.isEmpty())
                .toList();
    }

    int number(int most) throws FileException {
        int number = text.matches("[0-9]{1,9}") ? Integer.parseInt(text) : 0;
        if (number < 1 || number > most) {
            throw fault("expected a number from 1 to " + most + ", but found " + quoted());
        }
        return number;
    }

    String quoted() {
        return FileException.quote(text);
    }

    FileException fault(String cause) {
        return faultAt(0, cause);
    }

    FileException faultAt(int index, String cause) {
        return new FileException(line, column + index, cause);
    }

    private Passage stripped() {
        return new Passage(line, column + text.length() - text.stripLeading().length(), text.strip());
    }
}
