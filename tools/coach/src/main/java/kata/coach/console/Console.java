package kata.coach.console;

import java.io.PrintWriter;
import java.util.Locale;

/** Where the coach speaks. Colour only ever repeats what the words say, so plain text loses nothing. */
public final class Console {
    private static final String ESCAPE = "\033[";

    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean coloured;

    public Console(PrintWriter out, PrintWriter err, boolean coloured) {
        this.out = out;
        this.err = err;
        this.coloured = coloured;
    }

    /** Prints text of one or more lines as it is. */
    public void line(String text) {
        print(out, text);
    }

    /** Prints a line formatted the same way in every locale. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be one more dependency.
    public void format(String format, Object... arguments) {
        line(String.format(Locale.ROOT, format, arguments));
    }

    public void blank() {
        line("");
    }

    /** Prints to the error stream. */
    public void problem(String text) {
        print(err, text);
    }

    /** Wraps text in a style, or leaves it alone where the output is plain. */
    public String paint(Style style, String text) {
        return coloured ? ESCAPE + style.code() + "m" + text + ESCAPE + "0m" : text;
    }

    /** Whether a person is watching a terminal that understands escape codes. */
    public boolean isColoured() {
        return coloured;
    }

    public PrintWriter out() {
        return out;
    }

    public PrintWriter err() {
        return err;
    }

    private static void print(PrintWriter stream, String text) {
        (text + "\n").lines().forEach(stream::println);
        stream.flush();
    }
}
