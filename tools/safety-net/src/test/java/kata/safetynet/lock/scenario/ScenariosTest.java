package kata.safetynet.lock.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import kata.safetynet.Game;
import org.junit.jupiter.api.Test;

class ScenariosTest {
    @Test
    void aTranscriptSpellsOutItsShorthand() {
        Scenario scenario = new Transcript(Game.TANK, "example", """
                        an example
                        # A comment
                        seed 5
                        tap UP; tick 2
                        look
                        |  two
                        | lines
                        play 1,2
                        """).scenario();

        assertThat(scenario.title()).isEqualTo("an example");
        assertThat(scenario.seed()).isEqualTo(5);
        assertThat(scenario.inputs())
                .containsExactly("press UP", "release UP", "tick", "tick", "click 1,2", "the pause ends");
        assertThat(scenario.approved()).isEqualTo(Map.of(4, " two\nlines"));
        assertThat(scenario.wording(4)).isEqualTo("tick 2");
    }

    @Test
    void anIdNamesOneScenarioOfOneGame() {
        assertThat(Stream.of(Game.values()).flatMap(game -> Scenarios.standard(game).stream()))
                .extracting(Scenario::id)
                .doesNotHaveDuplicates();
    }

    @Test
    void randomPlayComesBackByItsId() {
        Scenario random = Scenarios.random(Game.TANK, -42);

        assertThat(Scenarios.withId(random.id())).contains(random);
        assertThat(random.inputs()).isNotEqualTo(Scenarios.random(Game.TANK, 42).inputs());
    }

    @Test
    void otherIdsNameNothing() {
        assertThat(Scenarios.withId("tank-random-many")).isEmpty();
        assertThat(Scenarios.withId("../index")).isEmpty();
    }
}
