package kata.gomoku;

/** A stone and where it was played. */
public record Move(Point point, Stone stone) {}
