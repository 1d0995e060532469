package kata.tank.flow;

enum GameOverState implements GameState {
    INSTANCE;

    @Override
    public void on(Signal signal, Session session) {
        if (signal == Signal.TICK) {
            session.field().smoulder();
        }
    }
}
