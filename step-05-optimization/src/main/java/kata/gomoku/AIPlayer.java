package kata.gomoku;

import java.util.Arrays;
import java.util.List;

/** The classic AI. It scores every free point and plays the best, without looking ahead. */
public final class AIPlayer {
    /** More than any score or distance. */
    private static final long BASE = 1 << 20;

    private final GameLogic game;
    private final Board board;
    private final List<Point> points;
    private final Stone[] lastSeen;
    private final ScoreSheet black;
    private final ScoreSheet white;

    public AIPlayer(GameLogic game) {
        this.game = game;
        board = game.board();
        points = board.points();
        lastSeen = new Stone[points.size()];
        Arrays.fill(lastSeen, Stone.EMPTY);
        black = new ScoreSheet(board.size(), Stone.BLACK);
        white = new ScoreSheet(board.size(), Stone.WHITE);
    }

    /** The best move for the side whose turn it is. The game must not be over. */
    public Point getBestMove() {
        catchUp();
        int best = -1;
        long bestMerit = Long.MIN_VALUE;
        for (int i = 0; i < points.size(); i++) {
            Point point = points.get(i);
            if (board.isFree(point)) {
                long merit = merit(point);
                if (merit > bestMerit) {
                    best = i;
                    bestMerit = merit;
                }
            }
        }
        return points.get(best);
    }

    /** Tells the score sheets what has changed. Comparing boards cannot miss a change, however it came about. */
    private void catchUp() {
        for (int i = 0; i < points.size(); i++) {
            Point point = points.get(i);
            Stone stone = board.stoneAt(point);
            if (stone != lastSeen[i]) {
                lastSeen[i] = stone;
                black.set(point, stone);
                white.set(point, stone);
            }
        }
    }

    /** Rank, score and nearness to the centre as the digits of one number, so that one comparison weighs all three. */
    private long merit(Point point) {
        int attack = evaluatePosition(point, game.turn());
        int defence = evaluatePosition(point, game.turn().opponent());
        long urgency = Rank.of(attack, defence).urgency();
        return (urgency * BASE + attack + defence) * BASE - squaredDistanceToCentre(point);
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
