package kata.coach.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import kata.coach.course.TextFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AimFileTest {
    @TempDir
    private Path root;

    private Aim read(String text) {
        TextFiles.write(root.resolve(AimFile.PATH), text);
        return new Workspace(root).aim();
    }

    @Test
    void formatOneIsReadHoweverItWasSaved() {
        assertThat(read("\uFEFFformat=1\r\nstep = 3 \r\n\r\ngames=Gomoku, TANK\r\nfuture=key\r\n"))
                .isEqualTo(Aim.after(2));
    }

    @Test
    void aNewerFormatIsRefused() {
        assertThatThrownBy(() -> read("format=2")).hasMessageContaining("newer kata");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "format=1\nstep=9\ngames=tank", "format=1\nstep=0\ngames=tank", "format=1\nstep=2"})
    void damageComesWithItsRepair(String text) {
        assertThatThrownBy(() -> read(text)).hasMessageContainingAll("is damaged", "games=gomoku,tank");
    }
}
