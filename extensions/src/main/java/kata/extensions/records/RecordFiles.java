package kata.extensions.records;

import java.nio.file.Path;
import java.util.regex.Pattern;
import kata.extensions.files.FileException;
import kata.extensions.files.TextFiles;

/** Opens and saves games. */
public final class RecordFiles {
    private static final int MAX_BYTES = 4 << 20;
    private static final Pattern PSQ_START = Pattern.compile("(?i)\\s*Piskvorky");

    private RecordFiles() {}

    /** Reads either format, whatever the file is called. */
    public static Reading open(Path file) throws FileException {
        return parse(TextFiles.read(file, MAX_BYTES));
    }

    /** Writes SGF. */
    public static void save(GameRecord game, Path file) throws FileException {
        TextFiles.write(file, Sgf.write(game));
    }

    static Reading parse(String contents) throws FileException {
        String text = contents.replaceAll("\r\n?", "\n");
        if (text.isBlank()) {
            throw new FileException(1, "the file is empty");
        }
        if (PSQ_START.matcher(text).lookingAt()) {
            return Psq.read(text);
        }
        if (SgfScanner.GAME_START.matcher(text).find()) {
            return Sgf.read(text);
        }
        throw new FileException(
                1, "expected SGF, which starts with \"(;\", or .psq, which starts with \"Piskvorky\", in UTF-8");
    }
}
