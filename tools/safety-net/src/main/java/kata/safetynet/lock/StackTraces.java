package kata.safetynet.lock;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Cuts a stack trace down to the lines that its reader wrote. */
final class StackTraces {
    private static final int MOST_LINES = 8;

    private StackTraces() {}

    static String ofTheGame(Throwable thrown) {
        String lines = Arrays.stream(thrown.getStackTrace())
                .filter(frame -> frame.getModuleName() == null)
                .takeWhile(frame -> !isTheLock(frame))
                .limit(MOST_LINES)
                .map(frame -> "\n    at " + frame.getClassName() + "." + frame.getMethodName() + "("
                        + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .collect(Collectors.joining());
        Throwable cause = thrown.getCause();
        return thrown + lines + (cause == null ? "" : "\nCaused by: " + ofTheGame(cause));
    }

    private static boolean isTheLock(StackTraceElement frame) {
        return frame.getClassName().startsWith("kata.safetynet.");
    }
}
