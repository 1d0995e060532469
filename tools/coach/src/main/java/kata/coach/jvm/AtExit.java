package kata.coach.jvm;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.locks.LockSupport;

/** Closes what is still open when the JVM ends, as on Ctrl-C. The newest goes first, as in a try block. */
final class AtExit {
    private static final Deque<Resource> OPEN = new ConcurrentLinkedDeque<>();
    private static volatile boolean exiting;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(AtExit::closeAll));
    }

    private AtExit() {}

    /** Something that must not outlive the coach. Closing it twice does no harm. */
    interface Resource extends AutoCloseable {
        @Override
        void close();
    }

    static void watch(Resource resource) {
        OPEN.push(resource);
    }

    static void forget(Resource resource) {
        OPEN.remove(resource);
    }

    /** Other threads run on while the JVM ends. One whose child and files are taken away has no verdict to give. */
    static void stopIfExiting() {
        while (exiting) {
            LockSupport.park();
        }
    }

    private static void closeAll() {
        exiting = true;
        OPEN.forEach(Resource::close);
    }
}
