package kata.gomoku.news;

import kata.messaging.Channel;

/** What the player can ask for. */
public final class Wishes {
    public static final Channel<Integer> PLAY = new Channel<>(Integer.class);
    public static final Channel<Boolean> START_OVER = new Channel<>(Boolean.class);

    private Wishes() {}
}
