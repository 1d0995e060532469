package kata;

import java.util.stream.Stream;
import kata.safetynet.verdict.Architecture;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;

/** What is true of the design so far. Each step adds its goals at the end; open one to read its rules. */
@Tag("lock")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ArchitectureTest {
    private final Architecture architecture = Architecture.ofThisStep();

    @TestFactory
    Stream<DynamicTest> theGuardsHold() {
        return architecture.keepsTheGuards();
    }

    @TestFactory
    Stream<DynamicTest> eachGameIsAMonolith() {
        return architecture.hasOneClassPerGame();
    }
}
