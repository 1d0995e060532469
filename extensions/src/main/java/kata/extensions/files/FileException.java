package kata.extensions.files;

/** A file could not be read or saved. The message gives the place and the cause, in words for the user. */
public final class FileException extends Exception {
    private static final int LONGEST_QUOTE = 20;

    public FileException(String cause) {
        super(cause);
    }

    public FileException(int line, String cause) {
        super("line " + line + ": " + cause);
    }

    public FileException(int line, int column, String cause) {
        super("line " + line + ", column " + column + ": " + cause);
    }

    /** A piece of the file, made fit for a one-line message. */
    public static String quote(String text) {
        String start = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "\"" + start.replaceAll("\\p{C}", "?") + "\"";
    }
}
