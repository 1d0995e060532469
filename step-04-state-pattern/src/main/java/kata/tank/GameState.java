package kata.tank;

/** One phase of the game. Each method does what the phase calls for, and returns the state that comes next. */
public interface GameState {
    GameState tick();

    GameState togglePause();
}
