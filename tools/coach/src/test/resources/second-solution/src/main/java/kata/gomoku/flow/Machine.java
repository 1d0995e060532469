package kata.gomoku.flow;

import java.util.concurrent.Executor;
import kata.gomoku.news.Wishes;
import kata.messaging.EventBus;

public final class Machine {
    private final Executor afterPause;
    private GameState current;

    public Machine(Executor afterPause) {
        this.afterPause = afterPause;
    }

    public void run(GameState first, EventBus bus) {
        current = first.startOver();
        bus.listen(Wishes.PLAY, cell -> current = current.play(cell));
        bus.listen(Wishes.START_OVER, yes -> current = current.startOver());
    }

    public void wakeLater(GameState sleeper) {
        afterPause.execute(() -> current = current == sleeper ? sleeper.wake() : current);
    }
}
