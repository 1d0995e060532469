package kata.safetynet.lock;

import java.util.List;

/**
 * How hard the lock looks. Text is compared after every input, whatever the options.
 *
 * @param everyFrame whether long games have all their frames compared, and not only a sample
 * @param extraSeeds one more random game is played for each, after everything else
 */
public record LockOptions(boolean everyFrame, List<Long> extraSeeds) {
    /** For a learner who is waiting. */
    public static final LockOptions QUICK = new LockOptions(false, List.of());

    /** For the build. */
    public static final LockOptions EVERY_FRAME = new LockOptions(true, List.of());

    public LockOptions {
        extraSeeds = List.copyOf(extraSeeds);
    }

    public LockOptions withExtraSeeds(List<Long> seeds) {
        return new LockOptions(everyFrame, seeds);
    }
}
