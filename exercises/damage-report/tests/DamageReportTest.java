package kata.exercise;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import kata.safetynet.lock.driver.TankDriver;
import kata.tank.TankGame;
import org.junit.jupiter.api.Test;

class DamageReportTest {
    private final TankDriver game = new TankDriver(TankGame::create, 1);
    private final int bricks = game.elements("brick").size();

    @Test
    void shellsAndSparksAreNoBricks() {
        game.tap("DOWN");
        game.tap("SPACE");
        game.tick(15);
        expectTheCountOnTheMap();
    }

    @Test
    void countsTheBricksOfBothSides() {
        fight();
        assertThat(game.elements("brick")).hasSizeLessThan(bricks - 1);
        expectTheCountOnTheMap();
    }

    @Test
    void aRestartCountsAfresh() {
        fight();
        game.tap("ENTER");
        assertThat(game.textOf("damage")).isEqualTo("Bricks broken: 0");
        fight();
        expectTheCountOnTheMap();
    }

    @Test
    void onlyListens() {
        classes()
                .that()
                .haveSimpleName("DamageReport")
                .should()
                .onlyDependOnClassesThat(not(assignableTo(nameMatching(".*[.](Battlefield|Terrain|TankObject)"))))
                .andShould()
                .onlyHaveDependentClassesThat()
                .haveNameMatching(".*[.](TankGame|DamageReport).*")
                .check(new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages("kata.tank"));
    }

    private void fight() {
        game.press("SPACE");
        game.tick(400);
        game.release("SPACE");
    }

    private void expectTheCountOnTheMap() {
        int broken = bricks - game.elements("brick").size();
        assertThat(game.textOf("damage")).isEqualTo("Bricks broken: " + broken);
    }
}
