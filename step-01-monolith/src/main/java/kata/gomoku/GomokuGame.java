package kata.gomoku;

import java.awt.BasicStroke;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Random;
import java.util.concurrent.Executor;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** Five in a row against the computer. You play Black and move first. */
public final class GomokuGame {
    private static final int SIZE = 15;
    private static final int PAUSE_MILLIS = 500;

    private static final int EMPTY = 0;
    private static final int BLACK = 1;
    private static final int WHITE = 2;

    private static final int CELL = 30;
    private static final int MARGIN = 30;
    private static final int PIXELS = 2 * MARGIN + (SIZE - 1) * CELL;

    private static final int RADIUS = 13;
    private static final Color INK = new Color(0x5B3F1E);
    private static final Color SHADOW = new Color(0x50301800, true);
    private static final Color MARK = new Color(0xE5392D);
    private static final Paint BLACK_SHADING = shading(new Color(0x737373), new Color(0x0D0D0D));
    private static final Paint WHITE_SHADING = shading(Color.WHITE, new Color(0xCFCDC6));

    private final Executor afterPause;
    private final JLabel status = new JLabel("Your turn (Black)");
    private final JPanel canvas;

    private int[][] board = new int[SIZE][SIZE];
    private final int[] moveColumns = new int[SIZE * SIZE];
    private final int[] moveRows = new int[SIZE * SIZE];
    private int moveCount;
    private int turn = BLACK;
    private boolean gameOver;
    private boolean won;
    private int winFromColumn;
    private int winFromRow;
    private int winToColumn;
    private int winToRow;
    private boolean aiThinking;
    private int gameNumber;

    private GomokuGame(Executor afterPause) {
        this.afterPause = afterPause;
        canvas = new JPanel() {
            @Override
            protected void paintComponent(Graphics graphics) {
                Graphics2D g = (Graphics2D) graphics.create();
                draw(g);
                g.dispose();
            }
        };
        canvas.setName("board");
        canvas.setPreferredSize(new Dimension(PIXELS, PIXELS));
        canvas.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event)) {
                    handleClick(event.getX(), event.getY());
                }
            }
        });
        status.setName("status");
        status.setFont(status.getFont().deriveFont(Font.BOLD, 15f));
    }

    /** Builds the game. The computer's answers wait in {@code afterPause}. */
    public static JComponent create(Executor afterPause) {
        GomokuGame gomoku = new GomokuGame(afterPause);
        JButton restart = new JButton("Restart");
        restart.setName("restart");
        restart.setFocusPainted(false);
        restart.addActionListener(event -> gomoku.restart());

        JPanel bar = new JPanel(new BorderLayout());
        bar.setBorder(BorderFactory.createEmptyBorder(10, 16, 10, 16));
        bar.add(gomoku.status, BorderLayout.CENTER);
        bar.add(restart, BorderLayout.EAST);

        JPanel root = new JPanel(new BorderLayout());
        root.add(gomoku.canvas, BorderLayout.CENTER);
        root.add(bar, BorderLayout.SOUTH);
        return root;
    }

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            JFrame frame = new JFrame("Gomoku");
            frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
            frame.setContentPane(create(GomokuGame::runAfterPause));
            frame.setResizable(false);
            frame.pack();
            frame.setLocationRelativeTo(null);
            frame.setVisible(true);
        });
    }

    private static void runAfterPause(Runnable task) {
        Timer timer = new Timer(PAUSE_MILLIS, event -> task.run());
        timer.setRepeats(false);
        timer.start();
    }

    private void handleClick(int x, int y) {
        int column = Math.round((x - MARGIN) / (float) CELL);
        int row = Math.round((y - MARGIN) / (float) CELL);
        if (gameOver || aiThinking) {
            return;
        }
        if (!isOnBoard(column, row) || board[row][column] != EMPTY) {
            return;
        }
        board[row][column] = turn;
        moveColumns[moveCount] = column;
        moveRows[moveCount] = row;
        moveCount++;
        if (checkWin(column, row)) {
            gameOver = true;
            won = true;
            status.setText("You win!");
        } else if (moveCount == SIZE * SIZE) {
            gameOver = true;
            status.setText("Draw: the board is full");
        } else {
            turn = WHITE;
            status.setText("White is thinking...");
        }
        canvas.repaint();
        if (!gameOver) {
            aiThinking = true;
            int askedInGame = gameNumber;
            afterPause.execute(() -> {
                // A restart during the pause cancels the answer.
                if (askedInGame == gameNumber) {
                    answer();
                }
            });
        }
    }

    private void answer() {
        aiThinking = false;
        int[] best = getBestMove();
        int column = best[0];
        int row = best[1];
        board[row][column] = turn;
        moveColumns[moveCount] = column;
        moveRows[moveCount] = row;
        moveCount++;
        if (checkWin(column, row)) {
            gameOver = true;
            won = true;
            status.setText("White wins");
        } else {
            turn = BLACK;
            status.setText("Your turn (Black)");
        }
        canvas.repaint();
    }

    private void restart() {
        board = new int[SIZE][SIZE];
        moveCount = 0;
        turn = BLACK;
        gameOver = false;
        won = false;
        aiThinking = false;
        gameNumber++;
        status.setText("Your turn (Black)");
        canvas.repaint();
    }

    private boolean isOnBoard(int column, int row) {
        return column >= 0 && column < SIZE && row >= 0 && row < SIZE;
    }

    private boolean holds(int column, int row, int stone) {
        return isOnBoard(column, row) && board[row][column] == stone;
    }

    private boolean checkWin(int column, int row) {
        // Across
        int before = 0;
        while (holds(column - before - 1, row, turn)) {
            before++;
        }
        int after = 0;
        while (holds(column + after + 1, row, turn)) {
            after++;
        }
        if (before + 1 + after >= 5) {
            setWinningLine(column - before, row, column + after, row);
            return true;
        }

        // Down
        before = 0;
        while (holds(column, row - before - 1, turn)) {
            before++;
        }
        after = 0;
        while (holds(column, row + after + 1, turn)) {
            after++;
        }
        if (before + 1 + after >= 5) {
            setWinningLine(column, row - before, column, row + after);
            return true;
        }

        // Falling diagonal
        before = 0;
        while (holds(column - before - 1, row - before - 1, turn)) {
            before++;
        }
        after = 0;
        while (holds(column + after + 1, row + after + 1, turn)) {
            after++;
        }
        if (before + 1 + after >= 5) {
            setWinningLine(column - before, row - before, column + after, row + after);
            return true;
        }

        // Rising diagonal
        before = 0;
        while (holds(column - before - 1, row + before + 1, turn)) {
            before++;
        }
        after = 0;
        while (holds(column + after + 1, row - after - 1, turn)) {
            after++;
        }
        if (before + 1 + after >= 5) {
            setWinningLine(column - before, row + before, column + after, row - after);
            return true;
        }
        return false;
    }

    private void setWinningLine(int fromColumn, int fromRow, int toColumn, int toRow) {
        winFromColumn = fromColumn;
        winFromRow = fromRow;
        winToColumn = toColumn;
        winToRow = toRow;
    }

    private int[] getBestMove() {
        int[] best = new int[2];
        int bestRank = -1;
        int bestScore = 0;
        int bestDistance = 0;
        for (int row = 0; row < SIZE; row++) {
            for (int column = 0; column < SIZE; column++) {
                if (board[row][column] != EMPTY) {
                    continue;
                }
                int attack = evaluatePosition(column, row, WHITE);
                int defence = evaluatePosition(column, row, BLACK);
                int rank = 0;
                if (attack >= 100_000) {
                    rank = 4; // makes five
                } else if (defence >= 100_000) {
                    rank = 3; // stops five
                } else if (attack >= 10_000) {
                    rank = 2; // makes an open four
                } else if (defence >= 10_000) {
                    rank = 1; // stops an open four
                }
                int score = attack + defence;
                int distance = (column - SIZE / 2) * (column - SIZE / 2) + (row - SIZE / 2) * (row - SIZE / 2);
                if (rank > bestRank
                        || (rank == bestRank && score > bestScore)
                        || (rank == bestRank && score == bestScore && distance < bestDistance)) {
                    best[0] = column;
                    best[1] = row;
                    bestRank = rank;
                    bestScore = score;
                    bestDistance = distance;
                }
            }
        }
        return best;
    }

    /** What a stone of this colour would be worth here. */
    private int evaluatePosition(int column, int row, int stone) {
        StringBuilder across = new StringBuilder();
        StringBuilder down = new StringBuilder();
        StringBuilder falling = new StringBuilder();
        StringBuilder rising = new StringBuilder();
        for (int i = -4; i <= 4; i++) {
            across.append(i == 0 ? '1' : symbol(column + i, row, stone));
            down.append(i == 0 ? '1' : symbol(column, row + i, stone));
            falling.append(i == 0 ? '1' : symbol(column + i, row + i, stone));
            rising.append(i == 0 ? '1' : symbol(column + i, row - i, stone));
        }
        return scoreLine(across.toString())
                + scoreLine(down.toString())
                + scoreLine(falling.toString())
                + scoreLine(rising.toString());
    }

    /** 1 is an own stone, 0 an empty cell, and 2 the opponent or the edge. */
    private char symbol(int column, int row, int stone) {
        if (holds(column, row, stone)) {
            return '1';
        }
        return holds(column, row, EMPTY) ? '0' : '2';
    }

    private int scoreLine(String line) {
        if (line.contains("11111")) {
            return 100_000;
        }
        if (line.contains("011110")) {
            return 10_000;
        }
        if (line.contains("11110")
                || line.contains("11101")
                || line.contains("11011")
                || line.contains("10111")
                || line.contains("01111")) {
            return 1_200;
        }
        if (line.contains("01110")) {
            return 1_000;
        }
        if (line.contains("011010") || line.contains("010110")) {
            return 500;
        }
        if (line.contains("011000")
                || line.contains("001100")
                || line.contains("000110")
                || line.contains("010100")
                || line.contains("001010")) {
            return 100;
        }
        return 0;
    }

    private void draw(Graphics2D g) {
        // The wood. A fixed seed gives the same grain in every frame.
        Random grain = new Random(15);
        for (int x = 0; x < PIXELS; x += 2) {
            int shade = grain.nextInt(7);
            g.setColor(new Color(224 + shade, 180 + shade, 108 + shade));
            g.fillRect(x, 0, 2, PIXELS);
        }

        // The grid
        g.setColor(INK);
        int length = (SIZE - 1) * CELL + 1;
        for (int i = 0; i < SIZE; i++) {
            g.fillRect(MARGIN, MARGIN + i * CELL, length, 1);
            g.fillRect(MARGIN + i * CELL, MARGIN, 1, length);
        }

        // The star points
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        int[] starColumns = {3, 11, 3, 11, 7};
        int[] starRows = {3, 3, 11, 11, 7};
        for (int i = 0; i < starColumns.length; i++) {
            fillCircle(g, MARGIN + starColumns[i] * CELL, MARGIN + starRows[i] * CELL, 3);
        }

        // The stones
        for (int i = 0; i < moveCount; i++) {
            Graphics2D piece = (Graphics2D) g.create();
            piece.translate(MARGIN + moveColumns[i] * CELL, MARGIN + moveRows[i] * CELL);
            piece.setColor(SHADOW);
            fillCircle(piece, 1, 2, RADIUS);
            piece.setPaint(board[moveRows[i]][moveColumns[i]] == BLACK ? BLACK_SHADING : WHITE_SHADING);
            fillCircle(piece, 0, 0, RADIUS);
            piece.dispose();
        }

        // The last move
        if (moveCount > 0) {
            g.setColor(MARK);
            fillCircle(g, MARGIN + moveColumns[moveCount - 1] * CELL, MARGIN + moveRows[moveCount - 1] * CELL, 4);
        }

        // The winning line
        if (won) {
            g.setColor(MARK);
            g.setStroke(new BasicStroke(3, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            g.drawLine(
                    MARGIN + winFromColumn * CELL,
                    MARGIN + winFromRow * CELL,
                    MARGIN + winToColumn * CELL,
                    MARGIN + winToRow * CELL);
        }
    }

    private static void fillCircle(Graphics2D g, int x, int y, int radius) {
        g.fillOval(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1);
    }

    /** Lights a stone that is centred on the origin from the upper left. */
    private static Paint shading(Color light, Color dark) {
        return new RadialGradientPaint(-4, -5, 18, new float[] {0, 1}, new Color[] {light, dark});
    }
}
