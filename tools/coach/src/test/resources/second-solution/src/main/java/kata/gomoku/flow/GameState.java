package kata.gomoku.flow;

import kata.gomoku.news.Position;

/** Each input returns the state that follows it. */
public abstract class GameState {
    protected final Parts parts;

    GameState(Parts parts) {
        this.parts = parts;
    }

    GameState play(int cell) {
        return this;
    }

    GameState wake() {
        return this;
    }

    final GameState startOver() {
        parts.rules().wipe();
        return new PlayingState(parts);
    }

    final GameState after(Position position) {
        if (position.isFull() || !position.winningCells().isEmpty()) {
            return new GameOverState(parts);
        }
        return position.blackIsNext() ? new PlayingState(parts) : AiThinkingState.about(position, parts);
    }
}
