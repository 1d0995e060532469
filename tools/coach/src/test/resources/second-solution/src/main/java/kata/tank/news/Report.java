package kata.tank.news;

import kata.messaging.Channel;

/** The one kind of event: whoever listens takes the reports that concern it. */
public sealed interface Report {
    Channel<Report> ALL = new Channel<>(Report.class);

    /** A thing looks like this now, whether it is new or not. */
    record Look(int id, String name, int x, int y, int size, int frame) implements Report {}

    record Gone(int id) implements Report {}

    record Tally(int lives, int enemies) implements Report {}

    enum Sign implements Report {
        NONE,
        PAUSED,
        DEFEAT,
        VICTORY,
        NEW_GAME
    }
}
