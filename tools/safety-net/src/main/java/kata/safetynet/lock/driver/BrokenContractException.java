package kata.safetynet.lock.driver;

/** A game lacks one of the few things that every solution must keep: its entry point, or a named component. */
public final class BrokenContractException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BrokenContractException(String message) {
        super(message);
    }
}
