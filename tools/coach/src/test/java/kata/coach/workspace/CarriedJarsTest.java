package kata.coach.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CarriedJarsTest {
    @Test
    void mavenSeesTheSafetyNetAndNeitherTheCourseNorTheCoach(@TempDir Path folder) throws IOException {
        Path jar = folder.resolve("handed out.jar");
        try (var zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (String name : List.of(
                    "kata/safetynet/Game.class", "kata/coach/Kata.class", "course/docs/a.md", "org/junit/A.class")) {
                zip.putNextEntry(new ZipEntry(name));
            }
        }

        CarriedJars.writeTo(folder, List.of(jar));

        assertThat(folder.resolve("kata.jar")).hasSameBinaryContentAs(jar);
        try (var safetyNet = new ZipFile(folder.resolve("safety-net.jar").toFile())) {
            assertThat(safetyNet.stream().map(ZipEntry::getName)).containsExactly("kata/safetynet/Game.class");
        }
    }
}
