package kata.extensions;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Stands in for Swing's event thread. Tasks run on the test's own thread, and only when it asks. */
public final class EventThread implements Executor {
    private final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
    }

    /** Waits for the next task, and hands it over without running it. */
    public Runnable next() throws InterruptedException {
        Runnable task = tasks.poll(2, TimeUnit.MINUTES);
        assertThat(task).as("a task for the event thread").isNotNull();
        return task;
    }

    public void runUntil(BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            next().run();
        }
    }
}
