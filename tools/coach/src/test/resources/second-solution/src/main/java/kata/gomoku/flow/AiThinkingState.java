package kata.gomoku.flow;

import kata.gomoku.news.Position;

final class AiThinkingState extends GameState {
    private final Position position;

    private AiThinkingState(Position position, Parts parts) {
        super(parts);
        this.position = position;
    }

    static GameState about(Position position, Parts parts) {
        GameState state = new AiThinkingState(position, parts);
        parts.later().accept(state);
        return state;
    }

    @Override
    GameState wake() {
        return after(parts.rules().put(parts.brain().reply(position)));
    }
}
