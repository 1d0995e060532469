package kata.safetynet.goals;

import java.util.Optional;

/**
 * Help with a goal, in three depths.
 *
 * @param question makes the learner look in the right direction
 * @param advice names the refactoring and says how to go about it
 * @param move the slug of the move in the reference that shows it; a guard has none
 */
public record Hint(String question, String advice, Optional<String> move) {}
