package kata.extensions.records;

/** A game could not be read or saved. The message gives the place and the cause, in words for the user. */
public final class RecordException extends Exception {
    RecordException(String message) {
        super(message);
    }

    RecordException(int line, String cause) {
        super("line " + line + ": " + cause);
    }

    /** A piece of the file, made fit for a one-line message. */
    static String quote(String text) {
        String start = text.length() > 20 ? text.substring(0, 20) + "..." : text;
        return "\"" + start.replaceAll("\\p{C}", "?") + "\"";
    }
}
