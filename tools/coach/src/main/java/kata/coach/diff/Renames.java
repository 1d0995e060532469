package kata.coach.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import kata.coach.course.SourceTree;

/** Finds the deleted files that live on under another name. */
final class Renames {
    private static final double ALIKE_ENOUGH = 0.5;

    private Renames() {}

    /** The old path of each renamed file, by its new path. The closest likeness is settled first. */
    static Map<String, String> between(SourceTree before, SourceTree after) {
        Map<String, Set<String>> deleted = linesOfFilesOnlyIn(before, after);
        Map<String, Set<String>> created = linesOfFilesOnlyIn(after, before);
        var candidates = new ArrayList<Candidate>();
        deleted.forEach((from, was) ->
                created.forEach((to, now) -> candidates.add(new Candidate(from, to, likeness(was, now)))));
        candidates.removeIf(candidate -> candidate.likeness() < ALIKE_ENOUGH);
        candidates.sort(Comparator.comparingDouble(Candidate::likeness)
                .reversed()
                .thenComparing(Candidate::from)
                .thenComparing(Candidate::to));
        var renames = new HashMap<String, String>();
        for (Candidate candidate : candidates) {
            if (!renames.containsValue(candidate.from())) {
                renames.putIfAbsent(candidate.to(), candidate.from());
            }
        }
        return renames;
    }

    private static Map<String, Set<String>> linesOfFilesOnlyIn(SourceTree tree, SourceTree other) {
        return tree.files().entrySet().stream()
                .filter(file -> !other.files().containsKey(file.getKey()))
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        file -> file.getValue()
                                .lines()
                                .map(String::strip)
                                .filter(line -> Line.weight(line) > 0 && !line.startsWith("package "))
                                .collect(Collectors.toSet())));
    }

    private static double likeness(Set<String> was, Set<String> now) {
        double shared = (double) was.stream().filter(now::contains).count();
        return shared / Math.max(1, Math.max(was.size(), now.size()));
    }

    private record Candidate(String from, String to, double likeness) {}
}
