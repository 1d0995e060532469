package kata.gomoku.flow;

public final class PlayingState extends GameState {
    public PlayingState(Parts parts) {
        super(parts);
    }

    @Override
    GameState play(int cell) {
        return parts.rules().allows(cell) ? after(parts.rules().put(cell)) : this;
    }
}
