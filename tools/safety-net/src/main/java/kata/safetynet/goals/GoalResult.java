package kata.safetynet.goals;

import java.util.List;

/**
 * How some code stands against one goal or guard.
 *
 * @param step the step from which it holds; 1 for a guard
 * @param findings the most useful first; none if it is met
 */
public record GoalResult(
        String id, int step, String title, String why, boolean met, Count count, List<Finding> findings) {
    public GoalResult {
        findings = List.copyOf(findings);
    }
}
