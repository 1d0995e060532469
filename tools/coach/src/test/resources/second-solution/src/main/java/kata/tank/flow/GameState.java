package kata.tank.flow;

/** One method for everything that can happen. */
public interface GameState {
    enum Signal {
        TICK,
        PAUSE_KEY
    }

    void on(Signal signal, Session session);
}
