package kata.extensions.engine;

/** Counts the nodes of one search, and says when its {@link Limits} are reached. */
final class Budget {
    /** Small enough that even interpreted code, in a cold JVM, looks at the clock every few milliseconds. */
    private static final int NODES_BETWEEN_LOOKS = 64;

    private final long start = System.nanoTime();
    private final long maxNanos;
    private final long maxNodes;
    private long nodes;
    private boolean spent;

    Budget(Limits limits) {
        maxNanos = limits.time().toNanos();
        maxNodes = limits.nodes();
    }

    /** Called once for every move that the search plays. */
    void countNode() {
        if (++nodes % NODES_BETWEEN_LOOKS == 0) {
            spent = nodes >= maxNodes
                    || System.nanoTime() - start >= maxNanos
                    || Thread.currentThread().isInterrupted();
        }
    }

    boolean isSpent() {
        return spent;
    }

    long nodes() {
        return nodes;
    }
}
