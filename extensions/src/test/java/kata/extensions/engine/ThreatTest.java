package kata.extensions.engine;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreatTest {
    @ParameterizedTest
    @CsvSource({
        "..XX*XX.., FIVE",
        ".XXX*XX.., FIVE",
        "...X*XX.., OPEN_FOUR",
        "X.X*X.X.., OPEN_FOUR",
        "OXXX*...., FOUR",
        "XXX*....., FOUR",
        "..XX*.X.., FOUR",
        "...X*X..., WIDE_THREE",
        "..X.*X..., OPEN_THREE",
        ".O.X*X..., OPEN_THREE",
        ".O.X*X.O., CLOSED_THREE",
        "..OX*X..., CLOSED_THREE",
        "...X*...., WIDEST_TWO",
        "..X.*...., WIDE_TWO",
        ".X..*...., OPEN_TWO",
        "..OX*...., CLOSED_TWO",
        "....*...., OPEN_ONE",
        "*........, CLOSED_ONE",
        ".OXX*XO.., DEAD"
    })
    void aStoneOnTheStarMakes(String row, Shape shape) {
        assertThat(Shape.values()[new Diagram(row).position().lines(0).shape(0, row.indexOf('*'))])
                .isEqualTo(shape);
    }

    @ParameterizedTest
    @CsvSource({
        "FOUR, FOUR, OPEN_FOUR",
        "WIDE_THREE, FOUR, FOUR_THREE",
        "FOUR, CLOSED_THREE, FOUR_PLUS",
        "FOUR, CLOSED_TWO, FOUR",
        "OPEN_THREE, WIDE_THREE, DOUBLE_THREE",
        "OPEN_THREE, WIDE_TWO, THREE_PLUS",
        "CLOSED_THREE, OPEN_TWO, DOUBLE_TWO",
        "OPEN_ONE, OPEN_ONE, NONE"
    })
    void twoLinesCombine(Shape one, Shape other, Threat threat) {
        int cross = Cross.with(Cross.with(Cross.DEAD, 1, one.ordinal()), 3, other.ordinal());
        assertThat(Threat.values()[Threat.lookUp(cross)]).isEqualTo(threat);
    }
}
