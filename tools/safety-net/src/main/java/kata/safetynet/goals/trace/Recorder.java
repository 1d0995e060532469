package kata.safetynet.goals.trace;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Counts what the classes of one {@link TracingLoader} do. The counters take no lock, which would double the time: a
 * game that works on several threads at once may lose a few counts, and nothing worse.
 */
public final class Recorder {
    /** A loop that waits for a muted method would never end. */
    private static final int MOST_MUTED_CALLS = 100_000;

    /** A battle sends thousands of events, and those of one class are much alike. */
    private static final int MOST_UNPACKED_OF_A_CLASS = 20;

    private final List<SiteTally> sites = new CopyOnWriteArrayList<>();
    private final Map<Class<?>, ClassTally> classes = new ConcurrentHashMap<>();
    private Set<String> muted = Set.of();
    private int mutedCalls;

    Recorder() {}

    /** Runs some inputs, and says what the code did meanwhile. */
    public Trace during(Runnable inputs) {
        sites.forEach(tally -> tally.runs = 0);
        classes.clear();
        inputs.run();
        return snapshot();
    }

    /** Runs some inputs while every method of these classes returns at once, with zero or null. */
    public void muting(Set<String> classNames, Runnable inputs) {
        muted = classNames;
        mutedCalls = 0;
        try {
            inputs.run();
        } finally {
            muted = Set.of();
        }
    }

    /** Gives a site the number by which its probe reports. */
    synchronized int register(Site site) {
        sites.add(new SiteTally(site));
        return sites.size() - 1;
    }

    void count(int site) {
        sites.get(site).runs++;
    }

    boolean enter(@Nullable Object receiver, Class<?> declaring, int site) {
        count(site);
        if (receiver != null) {
            tallyOf(receiver).called = true;
        }
        boolean silent = muted.contains((receiver == null ? declaring : receiver.getClass()).getName());
        if (silent && ++mutedCalls > MOST_MUTED_CALLS) {
            throw new IllegalStateException("The game is waiting for a muted method to do something");
        }
        return silent;
    }

    void readField(Object owner) {
        tallyOf(owner).fieldReads++;
    }

    void carry(Object event) {
        ClassTally tally = tallyOf(event);
        if (tally.carried++ < MOST_UNPACKED_OF_A_CLASS) {
            tally.cargo.addAll(Unpacker.cargoOf(event));
        }
    }

    private ClassTally tallyOf(Object object) {
        ClassTally known = classes.get(object.getClass());
        return known != null ? known : classes.computeIfAbsent(object.getClass(), type -> new ClassTally());
    }

    private Trace snapshot() {
        Trace trace = Trace.empty();
        for (SiteTally tally : sites) {
            if (tally.runs > 0) {
                trace.runs().merge(tally.site, tally.runs, Long::sum);
            }
        }
        classes.forEach((type, tally) -> {
            trace.fieldReads().put(type.getName(), tally.fieldReads);
            if (tally.called) {
                trace.receivers().add(type.getName());
            }
            if (tally.carried > 0) {
                trace.carried().put(type.getName(), tally.cargo);
            }
        });
        return trace;
    }

    private static final class SiteTally {
        final Site site;
        long runs;

        SiteTally(Site site) {
            this.site = site;
        }
    }

    private static final class ClassTally {
        final List<Cargo> cargo = new CopyOnWriteArrayList<>();
        long fieldReads;
        boolean called;
        long carried;
    }
}
