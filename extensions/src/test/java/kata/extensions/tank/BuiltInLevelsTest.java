package kata.extensions.tank;

import static org.assertj.core.api.Assertions.assertThat;

import kata.extensions.levels.Enemy;
import kata.extensions.levels.Level;
import kata.tank.TankGame;
import org.junit.jupiter.api.Test;

class BuiltInLevelsTest {
    @Test
    void theFirstLevelIsTheBattleOfTheSteps() {
        assertThat(BuiltInLevels.ALL)
                .hasSize(6)
                .first()
                .extracting(Level::map, Level::roster)
                .containsExactly(TankGame.MAP, TankGame.ROSTER);
    }

    @Test
    void theLastLevelHasEveryKindOfEnemy() {
        assertThat(Enemy.values()).allMatch(enemy -> BuiltInLevels.ALL.get(5).count(enemy) > 0);
    }
}
