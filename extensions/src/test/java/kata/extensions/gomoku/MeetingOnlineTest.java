package kata.extensions.gomoku;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import kata.extensions.EventThread;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two users on the loopback address. */
class MeetingOnlineTest {
    private final EventThread eventThread = new EventThread();
    private final User host = new User(eventThread);
    private final User guest = new User(eventThread);

    @AfterEach
    void closeBothWindows() {
        host.table.match().close();
        guest.table.match().close();
    }

    @Test
    void theyPlayToTheEndOnTheHostsBoard() throws Exception {
        host.pick("New game on 20×20");
        meet();
        for (int column = 15; column < 19; column++) {
            play(host, column, 0);
            play(guest, column, 1);
        }
        assertThat(host.can("Undo")).isFalse();
        assertThat(Wording.opponent(host.table)).isEqualTo("Online");

        play(host, 19, 0);
        assertThat(List.of(host.status(), guest.status())).containsOnly("Black wins");
        assertThat(guest.can("Back")).isTrue();
    }

    @Test
    void whenOneLeavesTheOtherCanSaveOrPlayOn(@TempDir Path folder) throws Exception {
        meet();
        play(host, 7, 7);
        guest.pick("Leave", FileCommands.DISCARD);
        eventThread.runUntil(() -> host.notice().contains("has left"));

        host.click(8, 8);
        host.pick("Save", folder.resolve("online.sgf"));
        assertThat(folder.resolve("online.sgf")).content().contains(";B[hh];W[ii])");
    }

    @Test
    void aMistypedInvitationIsExplainedAndTheHostWaitsOn() throws Exception {
        String invitation = invite();
        guest.pick("Join...", "over there");
        assertThat(guest.told).singleElement().asString().contains("like this");

        guest.pick("Join...", invitation.replaceAll("\\w+$", "000000"));
        eventThread.runUntil(() -> guest.notice().contains("does not know that code"));
        host.click(7, 7);
        assertThat(host.status()).isEqualTo("Waiting...");
        assertThat(host.stones()).isEmpty();
    }

    private String invite() {
        host.pick("Host a game");
        return host.notice().lines().toList().get(1);
    }

    private void meet() throws InterruptedException {
        guest.pick("Join...", invite());
        eventThread.runUntil(() ->
                guest.status().equals("Black is thinking...") && host.status().equals("Your turn (Black)"));
    }

    private void play(User user, int column, int row) throws InterruptedException {
        user.click(column, row);
        eventThread.runUntil(() -> host.stones().equals(guest.stones()));
    }
}
