package kata.messaging;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Delivers at once, on the publisher's stack. */
public final class DirectBus implements EventBus {
    private final Map<Channel<?>, Consumer<Object>> listeners = new HashMap<>();

    @Override
    public <T> void listen(Channel<T> channel, Consumer<T> listener) {
        listeners.merge(channel, message -> listener.accept(channel.read(message)), Consumer::andThen);
    }

    @Override
    public <T> void publish(Channel<T> channel, T message) {
        listeners.getOrDefault(channel, unheard -> {}).accept(message);
    }
}
