package kata.safetynet.lock.window;

import static kata.safetynet.lock.window.RealWindow.await;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Component;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JLabel;
import kata.safetynet.lock.driver.EventThread;
import kata.safetynet.lock.driver.GomokuDriver;

/**
 * What the lock cannot see without a window: {@code main}, its timers and the focus. A busy machine makes things late
 * but never early, so only the lower bound of a time is checked.
 */
public final class WindowChecks {
    private WindowChecks() {}

    public static void gomokuAnswersAfterAPause(Consumer<String[]> main) {
        try (RealWindow window = RealWindow.openedBy(main)) {
            Component board = window.the("board");
            assertEquals(board.getPreferredSize(), board.getSize(), "The window fits the board");
            JLabel status = (JLabel) window.the("status");
            String yourTurn = EventThread.call(status::getText);
            Set<String> said = new HashSet<>();
            EventThread.run(() -> status.addPropertyChangeListener("text", change -> said.add(status.getText())));

            long start = System.nanoTime();
            window.click(board, GomokuDriver.pixelOf(7, 7));
            await("White to think and answer", () -> said.size() == 2 && said.contains(yourTurn));
            assertTookAtLeast(Duration.ofMillis(450), start, "White's answer");
        }
    }

    public static void tankFollowsKeysAndFocus(Consumer<String[]> main) {
        try (RealWindow window = RealWindow.openedBy(main)) {
            Component map = window.the("map");
            assertEquals(map.getPreferredSize(), map.getSize(), "The window fits the map");
            window.takeFocus();
            await("the map to take the focus", map::isFocusOwner);

            window.tap(KeyEvent.VK_ENTER);
            window.tap(KeyEvent.VK_P);
            assertFalse(window.all("paused").isEmpty(), "P pauses");
            Point home = player(window);
            window.press(KeyEvent.VK_UP);
            window.switchAwayAndBack();
            await("the map to take the focus again", map::isFocusOwner);
            window.tap(KeyEvent.VK_P);
            awaitEnemySteps(window);
            assertEquals(home, player(window), "Losing the focus releases the arrow");

            long start = System.nanoTime();
            window.tap(KeyEvent.VK_UP);
            await("the player to drive one cell", () -> player(window).y == home.y - 40);
            assertTookAtLeast(Duration.ofMillis(200), start, "Twelve ticks");
        }
    }

    private static Point player(RealWindow window) {
        return EventThread.call(() -> window.the("player").getLocation());
    }

    private static void awaitEnemySteps(RealWindow window) {
        Set<List<Point>> seen = new HashSet<>();
        await("the enemies to move", () -> {
            seen.add(window.all("enemy").stream().map(Component::getLocation).toList());
            return seen.size() > 3;
        });
    }

    private static void assertTookAtLeast(Duration least, long start, String what) {
        Duration taken = Duration.ofNanos(System.nanoTime() - start);
        assertTrue(taken.compareTo(least) >= 0, what + " took only " + taken.toMillis() + " ms");
    }
}
