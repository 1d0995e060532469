package kata.coach.workspace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kata.coach.course.SourceTree;
import kata.safetynet.Game;
import org.apache.commons.io.FilenameUtils;

/**
 * Brings one game into a workspace, with the shared code that it needs, and without breaking the other game. If that
 * one relies on a different version of the shared code, the newcomer gets a copy inside its own package.
 */
final class Transplant {
    private static final String MAIN = SourceTree.MAIN + "/";

    private final Game game;
    private final Snapshot host;
    private final Snapshot own;
    private final Set<String> sharedPackages;
    private final Snapshot shared;

    /** The host is the workspace without the files that are to be replaced. */
    Transplant(Game game, Snapshot donor, Snapshot host) {
        this.game = game;
        this.host = host;
        this.own = donor.filter(path -> SourceTree.belongsTo(game, path));
        Snapshot allShared = donor.filter(
                path -> path.startsWith(MAIN) && SourceTree.gameOf(path).isEmpty());
        this.sharedPackages = packagesReached(own, allShared);
        this.shared = allShared.filter(path -> sharedPackages.contains(packageOf(path)));
    }

    Snapshot result() {
        return needsOwnCopy()
                ? host.plus(relocated(own.plus(shared)))
                : host.plus(own).plus(shared);
    }

    /** What became of the shared code, in sentences. Empty if none of the host's was in the way. */
    List<String> notes() {
        if (needsOwnCopy()) {
            return sharedPackages.stream()
                    .map(name -> "The other game uses a different " + name + ", which stays. " + game.title()
                            + " has its own in " + withinGame(name) + ".")
                    .toList();
        }
        return differing().stream()
                .map(path -> "This replaced the shared file " + path + " too.")
                .toList();
    }

    private boolean needsOwnCopy() {
        Snapshot others = host.filter(path -> path.startsWith(MAIN) && !sharedPackages.contains(packageOf(path)));
        return differing().stream().anyMatch(path -> uses(others, packageOf(path)));
    }

    private List<String> differing() {
        return shared.files().keySet().stream()
                .filter(host.files()::containsKey)
                .filter(path -> !linesOf(host, path).equals(linesOf(shared, path)))
                .toList();
    }

    private Snapshot relocated(Snapshot code) {
        var files = new TreeMap<String, ByteBuffer>();
        for (String path : code.files().keySet()) {
            String text = textOf(code, path);
            for (String name : sharedPackages) {
                text = mentionOf(name).matcher(text).replaceAll(Matcher.quoteReplacement(withinGame(name)));
            }
            String newPath = shared.files().containsKey(path)
                    ? MAIN + withinGame(packageOf(path)).replace('.', '/') + "/" + FilenameUtils.getName(path)
                    : path;
            files.put(newPath, ByteBuffer.wrap(text.getBytes(ISO_8859_1)));
        }
        return new Snapshot(files);
    }

    private String withinGame(String packageName) {
        return game.packageName() + ("." + packageName).replaceFirst("^\\.kata\\b", "");
    }

    private static Set<String> packagesReached(Snapshot from, Snapshot candidates) {
        var reached = new TreeSet<String>();
        List<String> used;
        do {
            Snapshot users = from.plus(candidates.filter(path -> reached.contains(packageOf(path))));
            used = candidates.files().keySet().stream()
                    .map(Transplant::packageOf)
                    .filter(name -> !name.isEmpty() && uses(users, name))
                    .toList();
        } while (reached.addAll(used));
        return reached;
    }

    private static boolean uses(Snapshot code, String packageName) {
        Pattern mention = mentionOf(packageName);
        return code.files().keySet().stream()
                .anyMatch(path -> mention.matcher(textOf(code, path)).find());
    }

    /** The name in a package statement, or before a class's name or a star. */
    private static Pattern mentionOf(String packageName) {
        return Pattern.compile("(?<![\\w.])" + Pattern.quote(packageName) + "(?=;|\\.[A-Z*])");
    }

    private static String packageOf(String mainPath) {
        return FilenameUtils.getPathNoEndSeparator(mainPath.substring(MAIN.length()))
                .replace('/', '.');
    }

    private static List<String> linesOf(Snapshot code, String path) {
        return textOf(code, path).lines().toList();
    }

    // This charset maps every byte to one character and back, so a file in any encoding survives.
    private static String textOf(Snapshot code, String path) {
        return new String(Snapshot.bytesOf(code.files().getOrDefault(path, ByteBuffer.allocate(0))), ISO_8859_1);
    }
}
