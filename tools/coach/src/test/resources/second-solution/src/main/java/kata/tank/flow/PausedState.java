package kata.tank.flow;

import kata.tank.news.Report;

enum PausedState implements GameState {
    INSTANCE;

    @Override
    public void on(Signal signal, Session session) {
        if (signal == Signal.PAUSE_KEY) {
            session.stick().forgetFlicks();
            session.show(Report.Sign.NONE);
            session.enter(PlayingState.INSTANCE);
        }
    }
}
