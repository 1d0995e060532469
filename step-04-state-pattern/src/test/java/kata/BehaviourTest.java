package kata;

import java.util.stream.Stream;
import kata.safetynet.Game;
import kata.safetynet.lock.LockTests;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** The lock. This file is the same in every step, because the behaviour is. */
@Tag("lock")
class BehaviourTest {
    @TestFactory
    Stream<DynamicTest> gomokuPlaysTheSame() {
        return LockTests.of(Game.GOMOKU);
    }

    @TestFactory
    Stream<DynamicTest> theTankBattlePlaysTheSame() {
        return LockTests.of(Game.TANK);
    }
}
