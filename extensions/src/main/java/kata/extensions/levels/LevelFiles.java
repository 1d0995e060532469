package kata.extensions.levels;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;

/** Opens level files. */
public final class LevelFiles {
    private static final int MAX_KILOBYTES = 64;
    private static final int MAX_BYTES = MAX_KILOBYTES << 10;

    private LevelFiles() {}

    public static Level open(Path file) throws LevelException {
        if (Files.isDirectory(file)) {
            throw new LevelException("it is a folder");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in);
        } catch (NoSuchFileException missing) {
            throw new LevelException("there is no such file");
        } catch (AccessDeniedException denied) {
            throw new LevelException("permission is denied");
        } catch (IOException failure) {
            throw new LevelException(String.valueOf(failure.getMessage()));
        }
    }

    /** Reads UTF-8, or the UTF-16 that Notepad marks as such. */
    public static Level read(InputStream in) throws IOException, LevelException {
        BOMInputStream text = BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        Charset charset = Charsets.toCharset(text.getBOMCharsetName(), StandardCharsets.UTF_8);
        byte[] bytes = text.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new LevelException("it is larger than the limit of " + MAX_KILOBYTES + " KB");
        }
        return LevelReader.read(new String(bytes, charset));
    }
}
