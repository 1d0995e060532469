package kata.extensions.records;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Opens and saves games. */
public final class RecordFiles {
    private static final int MAX_MEGABYTES = 4;
    private static final int MAX_BYTES = MAX_MEGABYTES << 20;
    private static final Pattern PSQ_START = Pattern.compile("(?i)\\s*Piskvorky");
    private static final Pattern SGF_START = Pattern.compile("\\(\\s*;");

    private RecordFiles() {}

    /** Reads either format, whatever the file is called. */
    public static Reading open(Path file) throws RecordException {
        if (Files.isDirectory(file)) {
            throw new RecordException("it is a folder");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new RecordException("it is larger than the limit of " + MAX_MEGABYTES + " MB");
            }
            // All that matters is ASCII, so labels in another encoding may decode to anything.
            return parse(new String(bytes, StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw explain(failure);
        }
    }

    /** Writes SGF beside the file and then swaps it in, so that a crash or a full disk leaves the old file whole. */
    public static void save(GameRecord game, Path file) throws RecordException {
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file;
            if (Files.exists(target) && !Files.isWritable(target)) {
                throw new RecordException("it is read-only");
            }
            Path draft = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
            try {
                Files.writeString(draft, Sgf.write(game), StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException failure) {
            throw explain(failure);
        }
    }

    static Reading parse(String contents) throws RecordException {
        String text = contents.replace("\uFEFF", "").replaceAll("\r\n?", "\n");
        if (text.isBlank()) {
            throw new RecordException(1, "the file is empty");
        }
        if (PSQ_START.matcher(text).lookingAt()) {
            return Psq.read(text);
        }
        Matcher sgf = SGF_START.matcher(text);
        if (sgf.find()) {
            // SGF allows any text before the game. Only its line breaks matter, for the line numbers.
            return Sgf.read(text.substring(0, sgf.start()).replaceAll("[^\n]+", " ") + text.substring(sgf.start()));
        }
        throw new RecordException(
                1, "expected SGF, which starts with \"(;\", or .psq, which starts with \"Piskvorky\", in UTF-8");
    }

    private static RecordException explain(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return new RecordException("there is no such file or folder");
        }
        return new RecordException(
                failure instanceof AccessDeniedException
                        ? "permission is denied"
                        : String.valueOf(failure.getMessage()));
    }
}
