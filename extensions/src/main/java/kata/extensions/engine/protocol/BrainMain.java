package kata.extensions.engine.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** The entry point of {@code pbrain-kata.jar}: a {@link Brain} on standard input and output. */
public final class BrainMain {
    private BrainMain() {}

    public static void main(String[] args) throws IOException {
        new Brain(new BufferedReader(new InputStreamReader(System.in, UTF_8)), System.out::println).run();
    }
}
