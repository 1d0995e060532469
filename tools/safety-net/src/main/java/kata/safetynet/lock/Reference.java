package kata.safetynet.lock;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import kata.safetynet.Game;
import kata.safetynet.lock.driver.EntryPoint;
import kata.safetynet.lock.scenario.Resources;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** Step 01, which the build copies and compiles into this module, and against which every game is played. */
public final class Reference {
    private static final String FOLDER = "META-INF/step-01/";
    private static final ClassLoader LOADER = new RenamingLoader();

    private Reference() {}

    /** Refuses a step 01 that is not the approved one, since edited code must never be its own judge. */
    public static void requireApproved(Game game) {
        requireApproved(game, source(game));
    }

    static void requireApproved(Game game, String source) {
        if (!fingerprint(source).equals(Resources.text(approvalName(game)).strip())) {
            throw new UnusableReferenceException("""
                    step-01-monolith/src/main/java/%s has been edited, and the lock measures everything against it.
                    To refactor it, work on a copy: undo the edit (git stash), then run ./kata start.
                    To change the game for everyone, see "Changing step 01" in docs/lock.md.""".replace("%s", sourceName(game)));
        }
    }

    static EntryPoint entryPoint(Game game) {
        try {
            return new EntryPoint(game, LOADER.loadClass(RenamingLoader.PREFIX + game.entryClass()));
        } catch (ClassNotFoundException e) {
            throw new UnusableReferenceException("The lock's copy of step 01 is missing. Only Maven compiles it:"
                    + " run mvn -pl tools/safety-net compile, then try again.");
        }
    }

    static String source(Game game) {
        return Resources.text(FOLDER + sourceName(game));
    }

    static String fingerprint(String source) {
        return UUID.nameUUIDFromBytes(source.getBytes(StandardCharsets.UTF_8)).toString();
    }

    /** The resource that holds the fingerprint of the approved source. */
    static String approvalName(Game game) {
        return "transcripts/" + game.id() + ".approved";
    }

    private static String sourceName(Game game) {
        return game.entryClass().replace('.', '/') + ".java";
    }

    /**
     * Loads step 01 under other names. A mutation tester changes a class by name in every class loader, and would
     * otherwise make the same change to the judge as to the judged.
     */
    private static final class RenamingLoader extends ClassLoader {
        static final String PREFIX = "reference.";

        RenamingLoader() {
            super(getPlatformClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            String file = FOLDER + name.replace(PREFIX, "").replace('.', '/') + ".class";
            try (InputStream original = Reference.class.getResourceAsStream("/" + file)) {
                if (original == null) {
                    throw new ClassNotFoundException(name);
                }
                byte[] bytes = renamed(original);
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }

        private static byte[] renamed(InputStream original) throws IOException {
            Remapper names = new Remapper(Opcodes.ASM9) {
                @Override
                public String map(String name) {
                    return name.startsWith("kata/") ? PREFIX.replace('.', '/') + name : name;
                }
            };
            ClassWriter writer = new ClassWriter(0);
            new ClassReader(original).accept(new ClassRemapper(writer, names), 0);
            return writer.toByteArray();
        }
    }
}
