package kata;

import kata.gomoku.GomokuGame;
import kata.safetynet.lock.window.WindowChecks;
import kata.tank.TankGame;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Starts each game as a player does, in a real window with real timers. */
@Tag("window")
class WindowTest {
    @Test
    void gomokuAnswersAfterAPause() {
        WindowChecks.gomokuAnswersAfterAPause(GomokuGame::main);
    }

    @Test
    void theTankBattleFollowsKeysAndFocus() {
        WindowChecks.tankFollowsKeysAndFocus(TankGame::main);
    }
}
