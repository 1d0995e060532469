package kata.coach;

import static org.assertj.core.api.Assertions.fail;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for what another thread or process does. The deadline only ends a test that would hang. */
public final class Eventually {
    private Eventually() {}

    public static void eventually(String what, BooleanSupplier holds) {
        Instant deadline = Instant.now().plus(Duration.ofMinutes(5));
        while (!holds.getAsBoolean()) {
            if (Instant.now().isAfter(deadline)) {
                fail("Never happened: " + what);
            }
            LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
        }
    }

    /** Whether a process is over. One whose parent died may linger in the process table, with no command. */
    public static boolean hasEnded(ProcessHandle process) {
        return !process.isAlive() || process.info().command().isEmpty();
    }
}
