package kata.safetynet.lock;

import kata.safetynet.Game;

/** Tells whether a game still plays as step 01 does, seeing only what a player sees. */
public final class Lock {
    private Lock() {}

    /** Plays every scenario on the game that the loader holds, and stops at the first difference. */
    public static LockResult check(Game game, ClassLoader loader, LockOptions options) {
        throw new UnsupportedOperationException("The lock needs step 01 to compare with");
    }
}
