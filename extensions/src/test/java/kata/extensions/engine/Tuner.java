package kata.extensions.engine;

import static kata.extensions.engine.Weights.ATTACK;
import static kata.extensions.engine.Weights.DEFENCE;
import static kata.extensions.engine.Weights.TO_MOVE;
import static kata.extensions.engine.Weights.WAITING;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import kata.extensions.engine.Regression.Option;

/**
 * Prints a new {@code weights.txt}, starting from the present one. It plays the engine against itself, then fits the
 * values to the searches' scores and the games' results, and the urgencies to the moves chosen.
 */
public final class Tuner {
    private static final int COLUMNS = 4;
    private static final int FEATURES = COLUMNS * (Weights.distanceRow(Weights.FAR) + 1);
    private static final double SCORE_PER_LOGIT = 200;
    private static final double URGENCY_PER_LOGIT = 100;
    private static final double TRUST_IN_SCORE = 0.7;
    private static final Set<Technique> ALL = EnumSet.allOf(Technique.class);

    private final Regression values = new Regression(presentWeights());
    private final Regression urgencies = new Regression(presentWeights());

    /** Takes the number of games, and the nodes to search for each move. */
    public static void main(String[] args) {
        Tuner tuner = new Tuner();
        Random random = new Random(2);
        for (int game = 0; game < Integer.parseInt(args[0]); game++) {
            tuner.study(SelfPlay.play(random, Limits.ofNodes(Long.parseLong(args[1]))));
        }
        tuner.table().forEach(System.out::println);
    }

    void study(SelfPlay game) {
        Position position = new Position(Board.empty(Match.SIZE), Weights.TUNED);
        game.opening().forEach(move -> position.play(position.number(move)));
        for (int i = 0; i < game.choices().size(); i++) {
            Engine.Choice choice = game.choices().get(i);
            if (choice.depth() > 0) {
                studyValue(position, choice.score(), game.resultFor(i));
                studyMove(position, choice);
            }
            position.play(position.number(choice.move()));
        }
    }

    List<String> table() {
        double[] fittedValues = values.fit(60, 0.05);
        double[] fittedUrgencies = urgencies.fit(4, 0.1);
        List<String> lines = new ArrayList<>(List.of(
                "# See Tuner. Rows: pairs of shapes, then threats by count, then distances from the last moves.",
                String.format(Locale.ROOT, "%-27s%8s%8s%8s%8s", "#", "to move", "waiting", "attack", "defence")));
        List<String> labels = labels();
        for (int row = 0; row < labels.size(); row++) {
            StringBuilder line = new StringBuilder(labels.get(row));
            for (int column = 0; column < COLUMNS; column++) {
                double weight = (column < ATTACK ? fittedValues : fittedUrgencies)[feature(row, column)];
                line.append(String.format(Locale.ROOT, "%8d", Math.round(weight * unit(column))));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private void studyValue(Position position, int score, double result) {
        StaticWins staticWins = new StaticWins(position, ALL);
        FoursSearch fours = new FoursSearch(position, staticWins, new Budget(Limits.ofDepth(1)));
        // The search never asks for a guess where it can see a win.
        if (staticWins.score() != Score.UNDECIDED || fours.findWin() != Score.UNDECIDED) {
            return;
        }
        int[] counts = new int[FEATURES];
        countProspects(position.mover(), TO_MOVE, 1, counts);
        countProspects(position.waiter(), WAITING, -1, counts);
        double win = TRUST_IN_SCORE / (1 + Math.exp(-score / SCORE_PER_LOGIT)) + (1 - TRUST_IN_SCORE) * result;
        values.add(List.of(new Option(counts, win), new Option(new int[0], 1 - win)));
    }

    private void studyMove(Position position, Engine.Choice choice) {
        if (Score.isLoss(choice.score())) {
            return;
        }
        Moves moves = new Moves(position, Weights.TUNED, new History(position));
        moves.generate(new Selectivity(position, ALL).weakestUsefulThreat(), Position.NO_CELL);
        List<Option> options = new ArrayList<>();
        while (moves.left() > 0) {
            int cell = moves.take();
            int[] counts = new int[FEATURES];
            countPairs(position.mover().cross(cell), ATTACK, 1, counts);
            countPairs(position.waiter().cross(cell), DEFENCE, 1, counts);
            counts[feature(Weights.distanceRow(position.distance(cell, position.moveAgo(2))), ATTACK)]++;
            counts[feature(Weights.distanceRow(position.distance(cell, position.moveAgo(1))), DEFENCE)]++;
            options.add(new Option(counts, cell == position.number(choice.move()) ? 1 : 0));
        }
        urgencies.add(options);
    }

    private static void countProspects(Prospects prospects, int column, int sign, int[] counts) {
        for (int cell = 0; cell < Match.SIZE * Match.SIZE; cell++) {
            countPairs(prospects.cross(cell), column, sign, counts);
        }
        // Occupied cells are dead every way, and must stay worth nothing.
        counts[feature(Weights.pairRow(0, 0), column)] = 0;
        for (Threat threat : EnumSet.range(Threat.DOUBLE_TWO, Threat.OPEN_FOUR)) {
            counts[feature(Weights.threatRow(threat.ordinal(), prospects.count(threat)), column)] += sign;
        }
    }

    private static void countPairs(int cross, int column, int sign, int[] counts) {
        for (int one = 0; one < Cross.DIRECTIONS; one++) {
            for (int other = 0; other < one; other++) {
                counts[feature(Weights.pairRow(Cross.shape(cross, one), Cross.shape(cross, other)), column)] += sign;
            }
        }
    }

    private static List<String> labels() {
        List<String> labels = new ArrayList<>();
        for (Shape shape : Shape.values()) {
            EnumSet.range(Shape.DEAD, shape).forEach(other -> labels.add(label(shape, other)));
        }
        for (Threat threat : Threat.values()) {
            IntStream.rangeClosed(0, Weights.MAX_COUNT).forEach(count -> labels.add(label(threat, count)));
        }
        IntStream.rangeClosed(0, Weights.FAR).forEach(distance -> labels.add(label("DISTANCE", distance)));
        return labels;
    }

    private static String label(Object first, Object second) {
        return String.format(Locale.ROOT, "%-14s%-13s", first, second);
    }

    private static double[] presentWeights() {
        int[][] rows = Weights.read();
        return IntStream.range(0, FEATURES)
                .mapToDouble(i -> rows[i / COLUMNS][i % COLUMNS] / unit(i % COLUMNS))
                .toArray();
    }

    private static double unit(int column) {
        return column < ATTACK ? SCORE_PER_LOGIT * Weights.PER_POINT : URGENCY_PER_LOGIT;
    }

    private static int feature(int row, int column) {
        return row * COLUMNS + column;
    }
}
