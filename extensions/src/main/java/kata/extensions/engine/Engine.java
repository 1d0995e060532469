package kata.extensions.engine;

import java.util.EnumSet;
import java.util.Set;

/**
 * Chooses moves by iterative deepening: it searches one ply deep, then two, and so on until its limits are reached.
 * The shallow searches are not wasted, since they leave the best moves in the table for the deeper ones to try first.
 *
 * <p>An engine serves one thread and one board size, and remembers what it can from move to move.
 */
public final class Engine {
    /** A move, with the score and depth of the last search that was completed and the number of moves tried in all. */
    public record Choice(Cell move, int score, int depth, long nodes) {}

    private static final int ASPIRATION_DEPTH = 5;
    private static final int ASPIRATION_MARGIN = 35;

    private final TranspositionTable table;
    private final Weights weights;
    private final Set<Technique> techniques;

    public Engine(int tableBytes) {
        this(tableBytes, Weights.TUNED, EnumSet.allOf(Technique.class));
    }

    Engine(int tableBytes, Weights weights, Set<Technique> techniques) {
        table = new TranspositionTable(tableBytes);
        this.weights = weights;
        this.techniques = techniques;
    }

    /** Always finds a move, however tight the limits, unless the board is full. */
    public Choice choose(Board board, Limits limits) {
        Budget budget = new Budget(limits);
        Position position = new Position(board, weights);
        Moves moves = new Moves(position, weights, new History(position));
        moves.generate(new Selectivity(position, techniques).weakestUsefulThreat(), Position.NO_CELL);
        if (moves.left() == 0) {
            return new Choice(board.freeCellNearestCentre(), Score.DRAW, 0, 0);
        }
        boolean forced = moves.left() == 1;
        int mostUrgent = moves.take();
        if (forced) {
            int score = position.mover().has(Threat.FIVE) ? Score.winAt(1) : position.evaluate();
            return new Choice(position.cell(mostUrgent), score, 0, 0);
        }
        Search search = new Search(position, weights, table, budget, techniques, mostUrgent);
        int score = position.evaluate();
        int depth = 0;
        while (depth < limits.depth() && !Score.isProven(score)) {
            int deeper = deepen(search, budget, depth + 1, score);
            if (budget.isSpent()) {
                break;
            }
            score = deeper;
            depth++;
        }
        return new Choice(position.cell(search.bestMove()), score, depth, budget.nodes());
    }

    /** Bets that the score stays near the last one, since a narrow window prunes more, and widens it if not. */
    private int deepen(Search search, Budget budget, int depth, int expected) {
        boolean narrow = depth >= ASPIRATION_DEPTH && techniques.contains(Technique.ASPIRATION_WINDOWS);
        int margin = ASPIRATION_MARGIN;
        int alpha = narrow ? expected - margin : -Score.INFINITE;
        int beta = narrow ? expected + margin : Score.INFINITE;
        int score = search.toDepth(depth, alpha, beta);
        while ((score <= alpha || score >= beta) && !budget.isSpent()) {
            margin *= 2;
            if (score <= alpha) {
                alpha = Score.isProven(score) ? -Score.INFINITE : score - margin;
            } else {
                beta = Score.isProven(score) ? Score.INFINITE : score + margin;
            }
            score = search.toDepth(depth, alpha, beta);
        }
        return score;
    }
}
