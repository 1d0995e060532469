package kata.extensions.levels;

/** Why a level cannot be played, in words for its author. */
public final class LevelException extends Exception {
    LevelException(String cause) {
        super(cause);
    }

    LevelException(int line, int column, String cause) {
        super("line " + line + ", column " + column + ": " + cause);
    }
}
