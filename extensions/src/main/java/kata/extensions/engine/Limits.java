package kata.extensions.engine;

import java.time.Duration;

/** When the search stops: at the first of these, or as soon as its thread is interrupted. */
public record Limits(int depth, long nodes, Duration time) {
    static final int MAX_DEPTH = 100;
    private static final Duration FOREVER = Duration.ofNanos(Long.MAX_VALUE);

    public static Limits ofDepth(int depth) {
        return new Limits(depth, Long.MAX_VALUE, FOREVER);
    }

    public static Limits ofNodes(long nodes) {
        return new Limits(MAX_DEPTH, nodes, FOREVER);
    }

    public static Limits ofTime(Duration time) {
        return new Limits(MAX_DEPTH, Long.MAX_VALUE, time);
    }
}
