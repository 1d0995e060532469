package kata.gomoku;

import java.util.ArrayList;
import java.util.List;

/** The classic AI. It scores every free point and plays the best, without looking ahead. */
public final class AIPlayer {
    /** More than any score or distance. */
    private static final long BASE = 1 << 20;

    private final GameLogic game;
    private final Board board;
    private final List<Point> points;
    private final List<Move> history;
    private final List<Move> seen;
    private final ScoreSheet black;
    private final ScoreSheet white;

    public AIPlayer(GameLogic game) {
        this.game = game;
        board = game.board();
        points = board.points();
        history = game.history();
        seen = new ArrayList<>(points.size());
        black = new ScoreSheet(board.size(), Stone.BLACK);
        white = new ScoreSheet(board.size(), Stone.WHITE);
    }

    /** The best move for the side whose turn it is. The game must not be over. */
    public Point getBestMove() {
        catchUp();
        Stone own = game.turn();
        Stone other = own.opponent();
        int best = -1;
        long bestMerit = Long.MIN_VALUE;
        for (int i = 0; i < points.size(); i++) {
            Point point = points.get(i);
            if (board.isFree(point)) {
                long merit = merit(point, evaluatePosition(point, own), evaluatePosition(point, other));
                if (merit > bestMerit) {
                    best = i;
                    bestMerit = merit;
                }
            }
        }
        return points.get(best);
    }

    /** Brings the score sheets up to date: takes off the stones that have left the game, and adds the new ones. */
    private void catchUp() {
        int common = 0;
        while (common < seen.size()
                && common < history.size()
                && seen.get(common).equals(history.get(common))) {
            common++;
        }
        while (seen.size() > common) {
            set(seen.remove(seen.size() - 1).point(), Stone.EMPTY);
        }
        while (seen.size() < history.size()) {
            Move move = history.get(seen.size());
            seen.add(move);
            set(move.point(), move.stone());
        }
    }

    private void set(Point point, Stone stone) {
        black.set(point, stone);
        white.set(point, stone);
    }

    /** Rank, score and nearness to the centre as the digits of one number, so that one comparison weighs all three. */
    private long merit(Point point, int attack, int defence) {
        long rank = Rank.of(attack, defence).ordinal();
        return (rank * BASE + attack + defence) * BASE - squaredDistanceToCentre(point);
    }

    private int squaredDistanceToCentre(Point point) {
        int dx = point.column() - board.size() / 2;
        int dy = point.row() - board.size() / 2;
        return dx * dx + dy * dy;
    }

    /** What a stone of this colour would be worth here. */
    private int evaluatePosition(Point point, Stone stone) {
        return (stone == Stone.BLACK ? black : white).scoreAt(point);
    }
}
