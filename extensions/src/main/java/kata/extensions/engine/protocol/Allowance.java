package kata.extensions.engine.protocol;

import java.time.Duration;

/** The time and memory that the manager grants, and how much of them it is safe to use. */
final class Allowance {
    private static final long MEGABYTE = 1 << 20;
    private static final long JVM_BYTES = 72 * MEGABYTE;
    private static final long MIN_TABLE_BYTES = MEGABYTE / 4;
    private static final long MAX_TABLE_BYTES = 32 * MEGABYTE;

    /** About what a search can fill. More would only take time to clear, out of the first move's. */
    private static final long TABLE_BYTES_PER_MILLI = 16 * 1024;

    /** For the pipe, the compiler's threads and the garbage collector. */
    private static final long RESERVE_MILLIS = 30;

    private static final long MAX_TURN_MILLIS = Duration.ofDays(1).toMillis();
    private static final int MOVES_TO_PLAN_FOR = 15;
    private static final long NO_LIMIT = 0;

    private long turnMillis = 5000;
    private long matchMillisLeft = Long.MAX_VALUE;
    private long maxBytes = NO_LIMIT;

    void setTurnMillis(long millis) {
        turnMillis = Math.max(0, Math.min(millis, MAX_TURN_MILLIS));
    }

    void setMatchMillis(long millis) {
        matchMillisLeft = millis == NO_LIMIT ? Long.MAX_VALUE : millis;
    }

    void setMatchMillisLeft(long millis) {
        matchMillisLeft = millis;
    }

    void setMaxBytes(long bytes) {
        maxBytes = bytes;
    }

    Duration thinkingTime() {
        long millis = Math.min(turnMillis, matchMillisLeft / MOVES_TO_PLAN_FOR);
        return Duration.ofMillis(Math.max(0, millis - millis / 20 - RESERVE_MILLIS));
    }

    int tableBytes() {
        long useful = Math.min(MAX_TABLE_BYTES, turnMillis * TABLE_BYTES_PER_MILLI);
        long allowed = maxBytes == NO_LIMIT ? useful : (maxBytes - JVM_BYTES) / 2;
        return (int) Math.max(MIN_TABLE_BYTES, Math.min(useful, allowed));
    }
}
