package kata.safetynet.lock;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import kata.safetynet.Game;
import kata.safetynet.lock.Replay.Mark;
import kata.safetynet.lock.Replay.Moment;
import kata.safetynet.lock.scenario.Scenarios;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    @TempDir
    Path folder;

    @Test
    void endsAtTheDifferenceAndMarksItsCells() {
        Replay replay = film("battle-begins", Variant.of(Game.TANK).replacing("enemyCount < 4", "enemyCount < 2"));

        assertThat(replay.moments())
                .extracting(Moment::marks)
                .containsExactly(List.of(), List.of(new Mark(480, 0, 40)));
        assertThat(replay.pictures())
                .as("the common first picture, and two that differ")
                .hasSize(3);
    }

    @Test
    void aGameThatThrowsKeepsItsLastPicture() {
        Variant throwing = Variant.of(Game.GOMOKU).replacing("int[] best = getBestMove();", "int[] best = {};");

        List<Moment> moments = film("first-turn", throwing).moments();

        assertThat(moments).extracting(Moment::input).containsExactly("the game starts", "click 7,7", "the pause ends");
        assertThat(moments.get(2).actual().picture())
                .isEqualTo(moments.get(1).actual().picture())
                .isNotEqualTo(moments.get(2).expected().picture());
    }

    private Replay film(String scenarioId, Variant variant) {
        return Replay.of(Scenarios.withId(scenarioId).orElseThrow(), variant.compiledIn(folder));
    }
}
