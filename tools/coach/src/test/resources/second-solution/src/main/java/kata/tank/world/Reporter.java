package kata.tank.world;

import kata.messaging.EventBus;
import kata.tank.news.Report;

/** Numbers things, and tells the bus about them. */
public final class Reporter {
    private final EventBus bus;
    private int lastId;

    public Reporter(EventBus bus) {
        this.bus = bus;
    }

    public void say(Report report) {
        bus.publish(Report.ALL, report);
    }

    int newId() {
        return ++lastId;
    }
}
