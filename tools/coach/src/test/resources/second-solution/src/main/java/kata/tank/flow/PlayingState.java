package kata.tank.flow;

import kata.tank.news.Report;

public enum PlayingState implements GameState {
    INSTANCE;

    @Override
    public void on(Signal signal, Session session) {
        if (signal == Signal.PAUSE_KEY) {
            session.show(Report.Sign.PAUSED);
            session.enter(PausedState.INSTANCE);
            return;
        }
        session.field().smoulder();
        Report.Sign end = session.field().fight();
        if (end != Report.Sign.NONE) {
            session.show(end);
            session.enter(GameOverState.INSTANCE);
        }
    }
}
