package kata.messaging;

/** A topic, and the type of what is said on it. */
public final class Channel<T> {
    private final Class<T> type;

    public Channel(Class<T> type) {
        this.type = type;
    }

    T read(Object message) {
        return type.cast(message);
    }
}
