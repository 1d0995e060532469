package kata.extensions.engine;

import static kata.extensions.engine.Score.UNDECIDED;
import static kata.extensions.engine.Selectivity.PLY;

import java.util.Arrays;
import java.util.Set;

/**
 * Principal variation search: alpha-beta that expects the first move to be the best, and asks of the others only
 * whether they beat it. All it needs is made in the constructor, so searching allocates nothing.
 */
final class Search {
    private final Position position;
    private final TranspositionTable table;
    private final Budget budget;
    private final Set<Technique> techniques;
    private final Selectivity selectivity;
    private final StaticWins staticWins;
    private final FoursSearch fours;
    private final History history;
    private final Moves[] movesAt;
    private int rootMove;

    Search(
            Position position,
            Weights weights,
            TranspositionTable table,
            Budget budget,
            Set<Technique> techniques,
            int firstGuess) {
        rootMove = firstGuess;
        this.position = position;
        this.table = table;
        this.budget = budget;
        this.techniques = techniques;
        selectivity = new Selectivity(position, techniques);
        staticWins = new StaticWins(position, techniques);
        fours = new FoursSearch(position, staticWins, budget);
        history = new History(position);
        movesAt = new Moves[position.cells() + 1];
        Arrays.setAll(movesAt, ply -> new Moves(position, weights, history));
    }

    /** The score of the position, searched so many plies deep. It means nothing if the budget ran out meanwhile. */
    int toDepth(int plies, int alpha, int beta) {
        return tryMoves(plies * PLY, alpha, beta, rootMove);
    }

    /** The best move found so far, even by a search that was cut short. */
    int bestMove() {
        return rootMove;
    }

    /** The mover's score if it lies between alpha and beta, and otherwise a bound on it. */
    private int search(int depth, int alpha, int beta) {
        int proven = staticWins.score();
        if (proven != UNDECIDED) {
            return proven;
        }
        if (position.waiter().has(Threat.FIVE)) {
            return blockFour(depth, alpha, beta);
        }
        if (depth <= 0) {
            return leaf(beta);
        }
        long entry = recall();
        int settled = settleEarly(entry, depth, alpha, beta);
        return settled != UNDECIDED ? settled : tryMoves(depth, alpha, beta, TranspositionTable.move(entry));
    }

    private int blockFour(int depth, int alpha, int beta) {
        int block = position.waiter().first(Threat.FIVE);
        int remaining = depth - selectivity.cost(block);
        play(block);
        int score = -search(remaining, -beta, -alpha);
        position.undo();
        return score;
    }

    private int leaf(int beta) {
        int guess = position.evaluate();
        int win = guess < beta ? winByFours() : UNDECIDED;
        return win != UNDECIDED ? win : guess;
    }

    /** A score that makes trying the moves unnecessary, or {@code UNDECIDED}. */
    private int settleEarly(long entry, int depth, int alpha, int beta) {
        // A window with no room in it asks only "better or worse?", which a rough answer can settle.
        boolean rough = beta == alpha + 1;
        int stored = Score.seenFrom(-position.ply(), TranspositionTable.score(entry));
        boolean trusted = Score.isProven(stored) || (rough && TranspositionTable.depth(entry) >= depth);
        if (trusted && TranspositionTable.liesOutside(entry, stored, alpha, beta)) {
            return stored;
        }
        int guess = position.evaluate();
        if (rough && selectivity.isFarAhead(guess, depth, beta)) {
            return guess;
        }
        int win = entry == TranspositionTable.MISS ? winByFours() : UNDECIDED;
        if (win != UNDECIDED) {
            return win;
        }
        return rough && selectivity.isFarBehind(guess, depth, alpha) ? guess : UNDECIDED;
    }

    private int tryMoves(int depth, int alpha, int beta, int hint) {
        Moves moves = movesAt[position.ply()];
        moves.generate(selectivity.weakestUsefulThreat(), hint);
        int best = moves.left() == 0 ? Score.DRAW : -Score.INFINITE;
        int bestMove = hint;
        while (moves.left() > 0 && best < beta && !selectivity.hasTriedEnough(moves, depth, best)) {
            int move = moves.take();
            int toBeat = Math.max(alpha, best);
            int score = tryMove(move, moves, depth, toBeat, beta);
            if (budget.isSpent()) {
                return best;
            }
            learn(move, depth, score, toBeat);
            if (score > toBeat) {
                bestMove = move;
            }
            best = Math.max(best, score);
        }
        int bounds = TranspositionTable.bounds(best, alpha, beta);
        table.store(position.hash(), bestMove, depth, Score.seenFrom(position.ply(), best), bounds);
        return best;
    }

    /** Tests a later move cheaply first, and searches it properly only if it passes. */
    private int tryMove(int move, Moves moves, int depth, int alpha, int beta) {
        int remaining = depth - selectivity.cost(move);
        boolean first = moves.taken() == 1;
        int reduction = first || remaining <= 0 ? 0 : selectivity.reduction(moves, depth);
        int testBeta = first || !techniques.contains(Technique.NULL_WINDOWS) ? beta : alpha + 1;
        play(move);
        int score = -search(remaining - reduction, -testBeta, -alpha);
        if (score > alpha && reduction > 0) {
            score = -search(remaining, -testBeta, -alpha);
        }
        if (score >= testBeta && score < beta) {
            score = -search(remaining, -beta, -alpha);
        }
        position.undo();
        return score;
    }

    private void learn(int move, int depth, int score, int toBeat) {
        if (techniques.contains(Technique.HISTORY)) {
            history.learn(move, depth / PLY, score > toBeat);
        }
        // Once every move loses, the one that looked best for longest is the hardest for an opponent to refute.
        if (position.ply() == 0 && score > toBeat && (!Score.isLoss(score) || depth == PLY)) {
            rootMove = move;
        }
    }

    private long recall() {
        return techniques.contains(Technique.TRANSPOSITION_TABLE)
                ? table.find(position.hash())
                : TranspositionTable.MISS;
    }

    private int winByFours() {
        return techniques.contains(Technique.FOURS_SEARCH) ? fours.findWin() : UNDECIDED;
    }

    private void play(int move) {
        budget.countNode();
        position.play(move);
    }
}
