package kata.coach.console;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.IOUtils;

/** Facts about this build of the coach. */
public final class Product {
    private Product() {}

    public static String version() {
        try {
            return IOUtils.resourceToString("/kata/coach/console/version.txt", StandardCharsets.UTF_8)
                    .strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
