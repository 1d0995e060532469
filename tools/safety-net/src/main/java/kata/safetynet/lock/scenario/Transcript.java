package kata.safetynet.lock.scenario;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import kata.safetynet.Game;

/**
 * A scenario as it is stored: a title, then inputs, and after each {@code look} what a player sees, behind bars.
 *
 * <pre>
 * restart while the AI is thinking
 * # A comment gives the rule.
 * click 7,7; restart
 * look
 * | . . . .
 * </pre>
 */
public record Transcript(Game game, String id, String text) {
    private static final String LOOK = "look";
    private static final String BAR = "|";

    public Scenario scenario() {
        List<String> lines = text.lines().toList();
        long seed = 0;
        List<String> inputs = new ArrayList<>();
        Map<Integer, String> approved = new HashMap<>();
        for (String line : lines.subList(1, lines.size())) {
            if (line.startsWith("seed ")) {
                seed = Long.parseLong(line.substring("seed ".length()));
            } else if (line.equals(LOOK)) {
                approved.put(inputs.size(), "");
            } else if (line.startsWith(BAR)) {
                String seen = line.substring(Math.min(2, line.length()));
                approved.merge(inputs.size(), seen, (above, below) -> above.isEmpty() ? below : above + "\n" + below);
            } else if (!line.isBlank() && !line.startsWith("#")) {
                for (String phrase : line.split(";", -1)) {
                    inputs.addAll(expand(phrase.strip()));
                }
            }
        }
        return new Scenario(game, id, lines.get(0), seed, inputs, approved);
    }

    /** This transcript, with what is seen at each look written anew. The function is given the number of inputs. */
    public Transcript seeing(IntFunction<String> textAfter) {
        StringBuilder rewritten = new StringBuilder();
        for (String line : text.lines().filter(line -> !line.startsWith(BAR)).toList()) {
            rewritten.append(line).append('\n');
            if (line.equals(LOOK)) {
                Scenario soFar = new Transcript(game, id, rewritten.toString()).scenario();
                rewritten.append(behindBars(textAfter.apply(soFar.inputs().size())));
            }
        }
        return new Transcript(game, id, rewritten.toString());
    }

    private static String behindBars(String seen) {
        return seen.lines().map(line -> (BAR + " " + line).strip() + "\n").collect(Collectors.joining());
    }

    /** Spells out the shorthand: "tick 20", "tap SPACE" and "play 7,7 8,8". */
    private static List<String> expand(String phrase) {
        String[] words = phrase.split(" ", 2);
        if (words.length == 1) {
            return List.of(phrase);
        }
        return switch (words[0]) {
            case Scenario.TICK -> Collections.nCopies(Integer.parseInt(words[1]), Scenario.TICK);
            case "tap" -> List.of("press " + words[1], "release " + words[1]);
            case "play" -> turns(words[1]);
            default -> List.of(phrase);
        };
    }

    private static List<String> turns(String points) {
        List<String> inputs = new ArrayList<>();
        for (String point : points.split(" ", -1)) {
            inputs.add("click " + point);
            inputs.add("the pause ends");
        }
        return inputs;
    }
}
