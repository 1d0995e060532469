package kata.safetynet.lock;

/** The lock has no step 01 that it can trust, and so gives no verdict. The message says what to do. */
public final class UnusableReferenceException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnusableReferenceException(String message) {
        super(message, null, false, false);
    }
}
