package kata.tank;

import static kata.tank.Battle.at;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import kata.tank.BattleEvent.Destroyed;
import kata.tank.BattleEvent.ScoreChanged;
import org.junit.jupiter.api.Test;

class EnemyKindTest {
    private static final EnemyKind HEAVY = new EnemyKind("heavy", 1, 3, 250, 60);

    private final Battle battle = new Battle(
            ".S.S.H\n", new Roster(at(4, 0), List.of(at(0, 0), at(2, 0)), List.of(HEAVY, EnemyKind.BASIC), 2), 1);

    @Test
    void enemiesEnterInTheRostersOrderWithTheirOwnLooks() {
        battle.tick(1);
        assertThat(battle.all("heavy")).containsExactly(at(0, 0).bounds());
        assertThat(battle.all("enemy")).containsExactly(at(2, 0).bounds());
    }

    @Test
    void onlyTheHitThatPiercesTheArmourScores() {
        battle.tick(1);
        Tank heavy = battle.tankAt(0, 0);
        heavy.hit();
        heavy.hit();
        assertThat(heavy.isDestroyed()).isFalse();
        heavy.hit();
        assertThat(battle.events).endsWith(new Destroyed(heavy.id), new ScoreChanged(3, 1, 250));
    }
}
