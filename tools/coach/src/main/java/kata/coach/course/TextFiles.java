package kata.coach.course;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import kata.coach.console.Refusal;

/** Reads and writes text so that the editor which saved it makes no difference. */
public final class TextFiles {
    private static final int MAX_MEGABYTES = 1;

    private TextFiles() {}

    /** The file's text, with LF line ends and no byte-order mark. Refuses a file that is huge or not UTF-8. */
    public static String read(Path file) {
        try {
            if (Files.size(file) > MAX_MEGABYTES << 20) {
                throw new Refusal(file + " is larger than " + MAX_MEGABYTES + " MB, the limit for a text file.");
            }
            return Files.readString(file).replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
        } catch (CharacterCodingException e) {
            throw new Refusal(file + " is not UTF-8. Save it again with the encoding UTF-8.");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes the text as UTF-8, making the file's folder if need be. */
    public static void write(Path file, String text) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
