package kata.coach.marking;

import static kata.safetynet.Game.GOMOKU;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import kata.coach.check.Checker;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class JvmsTest {
    private static final Attempt PASS = Marks.solved(GOMOKU);
    private static final Attempt FAILURE = Marks.differing(GOMOKU, false, "?");

    @AutoClose
    private final Jvms jvms = new Jvms();

    private final List<Checker> usedInTurn = new ArrayList<>();

    @Test
    void workThatPassesSharesAWarmJvm() {
        judge(PASS);
        judge(PASS);

        assertThat(usedInTurn).hasSize(2).containsOnly(usedInTurn.get(0));
    }

    @Test
    void aFailureInAUsedJvmDoesNotCount() {
        judge(PASS);

        assertThat(judge(FAILURE, PASS)).containsExactly(PASS);
        assertThat(usedInTurn.get(2)).isNotSameAs(usedInTurn.get(1));
    }

    @Test
    void aFailureInANewJvmIsFinal() {
        assertThat(judge(FAILURE, PASS)).containsExactly(FAILURE);
    }

    @Test
    void aJvmIsNotUsedAgainAfterTrouble() {
        assertThatThrownBy(this::judge).isInstanceOf(RuntimeException.class);
        judge(PASS);

        assertThat(usedInTurn).doesNotHaveDuplicates();
    }

    /** Judges work that fares like this, one run after another. */
    private List<Attempt> judge(Attempt... runs) {
        var remaining = List.of(runs).iterator();
        return jvms.judge(checker -> {
            usedInTurn.add(checker);
            return List.of(remaining.next());
        });
    }
}
