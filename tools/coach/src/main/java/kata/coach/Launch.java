package kata.coach;

/** The jar's entry point. It alone is compiled for Java 8, so that an old Java can be told what is wrong. */
public final class Launch {
    private static final int NEEDED = 17;
    private static final int WRONG_CALL = 2;

    private Launch() {}

    public static void main(String[] arguments) throws ReflectiveOperationException {
        String version = System.getProperty("java.specification.version").replaceFirst("^1\\.", "");
        if (Integer.parseInt(version) < NEEDED) {
            System.err.println("This is Java " + version + ": install a JDK, version " + NEEDED + " or newer.");
            System.exit(WRONG_CALL);
        }
        Class.forName("kata.coach.Kata").getMethod("main", String[].class).invoke(null, (Object) arguments);
    }
}
