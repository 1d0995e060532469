package kata.safetynet.lock.scenario;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Reads the text files that the lock carries. */
public final class Resources {
    private Resources() {}

    /** The text, with plain line feeds whatever the checkout has. */
    public static String text(String name) {
        try (InputStream file = Objects.requireNonNull(Resources.class.getResourceAsStream("/" + name), name)) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
