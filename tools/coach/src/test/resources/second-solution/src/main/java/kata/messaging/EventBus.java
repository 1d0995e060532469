package kata.messaging;

import java.util.function.Consumer;

public interface EventBus {
    <T> void listen(Channel<T> channel, Consumer<T> listener);

    <T> void publish(Channel<T> channel, T message);
}
