package kata.coach.marking;

import kata.safetynet.Game;

/** One thing that earns credit: a goal that the step adds, or a check of an exercise. */
public record Criterion(String id, Game game, String title) {}
