package kata.coach.workspace;

import java.nio.file.Path;
import kata.coach.course.SourceTree;
import kata.coach.course.TextFiles;

/** Workspaces for tests, with none of the jars and pages that {@code kata start} adds. */
public final class Workspaces {
    private Workspaces() {}

    public static Workspace bare(Path root, SourceTree sources, Aim aim) {
        sources.writeTo(root);
        TextFiles.write(root.resolve(AimFile.PATH), AimFile.write(aim));
        return new Workspace(root);
    }
}
