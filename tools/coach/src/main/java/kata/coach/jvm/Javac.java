package kata.coach.jvm;

import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import kata.coach.course.SourceTree;

/** Drives the JDK's compiler. */
final class Javac {
    private static final List<String> OPTIONS = List.of("--release", "17", "-proc:none", "-g", "-Xlint:none");

    private Javac() {}

    static List<CompileError> compile(SourceTree sources, Path classes, List<Path> classPath) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        List<Source> units = sources.files().entrySet().stream()
                .map(file -> new Source(file.getKey(), file.getValue()))
                .toList();
        boolean succeeded;
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
            // Left unset, both paths would default to the coach's own jar.
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
            JavaCompiler.CompilationTask task =
                    javac.getTask(Writer.nullWriter(), files, diagnostics, OPTIONS, null, units);
            task.setLocale(Locale.ROOT);
            succeeded = task.call();
        } catch (IllegalStateException gaveUp) {
            succeeded = false;
        }
        return succeeded ? List.of() : errorsIn(diagnostics);
    }

    private static List<CompileError> errorsIn(DiagnosticCollector<JavaFileObject> diagnostics) throws IOException {
        var errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .toList();
        for (var error : errors) {
            // A full disk is no fault of the code.
            if ("compiler.err.class.cant.write".equals(error.getCode())) {
                throw new IOException(error.getMessage(Locale.ROOT));
            }
        }
        if (errors.isEmpty()) {
            return List.of(CompileError.general("The compiler gave up. Is an expression nested very deeply?"));
        }
        return errors.stream().map(Javac::toError).toList();
    }

    private static CompileError toError(Diagnostic<? extends JavaFileObject> diagnostic) {
        String message = diagnostic.getMessage(Locale.ROOT);
        if (!(diagnostic.getSource() instanceof Source source) || diagnostic.getLineNumber() < 1) {
            return CompileError.general(message);
        }
        int line = (int) diagnostic.getLineNumber();
        String text = source.text.lines().skip(line - 1L).findFirst().orElse("");
        return new CompileError(source.path, line, message, text);
    }

    /** A file that is compiled from memory. */
    private static final class Source extends SimpleJavaFileObject {
        private final String path;
        private final String text;

        Source(String path, String text) {
            super(URI.create("source:///" + URLEncoder.encode(path, StandardCharsets.UTF_8)), Kind.SOURCE);
            this.path = path;
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }
}
