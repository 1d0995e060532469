package kata.safetynet.verdict;

import java.nio.file.Path;
import java.util.List;
import kata.safetynet.Game;
import kata.safetynet.lock.GameClassLoader;
import kata.safetynet.lock.Lock;
import kata.safetynet.lock.LockOptions;
import kata.safetynet.lock.LockResult;

/** The one way in to both verdicts, for the coach and for a workspace's own tests alike. */
public final class Judge {
    private Judge() {}

    /**
     * Runs the game, so the caller must be ready for code that never returns.
     *
     * @param sources the folder that holds the packages, usually {@code src/main/java}
     * @param classes those sources, compiled with line numbers
     * @param step the step whose goals are aimed at
     * @param extraSeeds the lock plays one more random game for each
     */
    public static GameVerdict judge(Path sources, Path classes, int step, Game game, List<Long> extraSeeds) {
        LockResult lock = Lock.check(game, GameClassLoader.of(classes), LockOptions.QUICK.withExtraSeeds(extraSeeds));
        return new GameVerdict(game, lock, List.of(), List.of());
    }
}
