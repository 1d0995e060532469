package kata.gomoku.flow;

import java.util.function.Consumer;
import kata.gomoku.brain.AIPlayer;
import kata.gomoku.rules.GameLogic;

/** What every state works with. A state asks {@code later} to come back to it after the pause. */
public record Parts(GameLogic rules, AIPlayer brain, Consumer<GameState> later) {}
