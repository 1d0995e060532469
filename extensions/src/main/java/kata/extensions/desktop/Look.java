package kata.extensions.desktop;

import com.formdev.flatlaf.FlatLightLaf;

/** The look that both games share. */
public final class Look {
    private Look() {}

    /** Call this before the first component is made. */
    public static void install() {
        System.setProperty("apple.laf.useScreenMenuBar", "true");
        FlatLightLaf.setup();
    }
}
