package kata.safetynet.goals.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Measures classes and methods from their source, since bytecode doesn't show length. */
public final class Sizes {
    private Sizes() {}

    /** Every top-level class under the folder that holds the packages, in the order of their files. */
    public static List<ClassSource> measure(Path sources) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
            var units = files.getJavaFileObjectsFromPaths(javaFilesIn(sources));
            if (!units.iterator().hasNext()) {
                return List.of();
            }
            var task = (JavacTask) javac.getTask(null, files, ignored -> {}, List.of("-proc:none"), null, units);
            SourcePositions positions = Trees.instance(task).getSourcePositions();
            List<ClassSource> classes = new ArrayList<>();
            for (CompilationUnitTree unit : task.parse()) {
                Path file = sources.toAbsolutePath().relativize(files.asPath(unit.getSourceFile()));
                classes.addAll(
                        new Ruler(unit, positions).classes(file.toString().replace('\\', '/')));
            }
            return classes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Path> javaFilesIn(Path sources) throws IOException {
        try (Stream<Path> paths = Files.walk(sources.toAbsolutePath())) {
            return paths.filter(path -> path.toString().endsWith(".java") && Files.isRegularFile(path))
                    .sorted()
                    .toList();
        }
    }
}
