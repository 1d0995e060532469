package kata.safetynet.lock.driver;

/**
 * One moment in two pictures, which differ where a repaint was forgotten.
 *
 * @param shown what is on the screen
 * @param painted what the game paints when it is asked for everything
 */
public record Frame(Picture shown, Picture painted) {}
