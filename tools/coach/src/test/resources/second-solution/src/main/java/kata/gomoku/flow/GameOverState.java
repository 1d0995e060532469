package kata.gomoku.flow;

final class GameOverState extends GameState {
    GameOverState(Parts parts) {
        super(parts);
    }
}
