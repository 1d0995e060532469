package kata.extensions.engine.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AllowanceTest {
    private final Allowance allowance = new Allowance();

    @Test
    void keepsPartOfTheTurnInReserve() {
        allowance.setTurnMillis(200);
        assertThat(allowance.thinkingTime()).hasMillis(160);
    }

    @Test
    void aTurnOfZeroMeansAtOnceButAMatchOfZeroMeansNoLimit() {
        allowance.setMatchMillis(0);
        assertThat(allowance.thinkingTime()).isPositive();
        allowance.setTurnMillis(0);
        assertThat(allowance.thinkingTime()).isZero();
    }

    @Test
    void theMatchClockLastsForAFullBoard() {
        allowance.setMatchMillis(10_000);
        long left = 10_000;
        for (int move = 0; move < 200; move++) {
            left -= allowance.thinkingTime().toMillis() + 2;
            allowance.setMatchMillisLeft(left);
        }
        assertThat(left).isPositive();
    }

    @Test
    void anOverdrawnClockMeansAtOnce() {
        allowance.setMatchMillisLeft(-5);
        assertThat(allowance.thinkingTime()).isZero();
    }

    @Test
    void theTableLeavesRoomForTheJvm() {
        assertThat(allowance.tableBytes()).isEqualTo(32 << 20);
        allowance.setMaxBytes(80 << 20);
        assertThat(allowance.tableBytes()).isEqualTo(4 << 20);
        allowance.setMaxBytes(1);
        assertThat(allowance.tableBytes()).isEqualTo(256 << 10);
    }
}
