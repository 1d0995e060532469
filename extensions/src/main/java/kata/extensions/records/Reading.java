package kata.extensions.records;

import java.util.List;

/**
 * What was found in a file.
 *
 * @param notes what the user should know about parts that were left out
 * @param complete whether saving the game would give the same file, so that nothing is lost by saving over it
 */
public record Reading(GameRecord game, List<String> notes, boolean complete) {
    public Reading {
        notes = List.copyOf(notes);
    }
}
