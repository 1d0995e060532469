package kata.coach.workspace;

import java.util.List;
import kata.coach.course.Course;
import kata.safetynet.Game;
import org.jspecify.annotations.Nullable;

/**
 * What a workspace is for.
 *
 * @param step the step whose goals must hold
 * @param exercise the id of the exercise, or null in a workspace that follows the course
 */
public record Aim(int step, List<Game> games, @Nullable String exercise) {
    public Aim {
        games = List.copyOf(games);
    }

    /** The aim of someone who holds this step's code: the next step, if there is one. */
    public static Aim after(int step) {
        return new Aim(Math.min(step + 1, Course.LAST_STEP), List.of(Game.values()), null);
    }

    public Aim withStep(int newStep) {
        return new Aim(newStep, games, exercise);
    }
}
