package kata.gomoku.screen;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.util.Random;
import java.util.stream.IntStream;
import kata.gomoku.news.Position;

/** Draws on one frame. */
record Brush(Graphics2D g) {
    static final int GAP = 30;
    static final int SIDE = GAP * (Position.SIZE + 1);

    private static final Color RED = new Color(0xE5392D);

    void table() {
        Random grain = new Random(15);
        for (int stripe = 0; stripe < SIDE / 2; stripe++) {
            g.setColor(new Color(0xE0B46C + 0x010101 * grain.nextInt(7)));
            g.fillRect(2 * stripe, 0, 2, SIDE);
        }
        g.setColor(new Color(0x5B3F1E));
        for (int at = GAP; at < SIDE; at += GAP) {
            g.fillRect(GAP, at, SIDE - 2 * GAP + 1, 1);
            g.fillRect(at, GAP, 1, SIDE - 2 * GAP + 1);
        }
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        IntStream.of(48, 56, 168, 176, 112).forEach(star -> dot(x(star), y(star), 3));
    }

    void stone(int cell, boolean black) {
        Color[] shades = {new Color(black ? 0x737373 : 0xFFFFFF), new Color(black ? 0x0D0D0D : 0xCFCDC6)};
        g.translate(x(cell), y(cell));
        g.setColor(new Color(0x50301800, true));
        dot(1, 2, 13);
        g.setPaint(new RadialGradientPaint(-4, -5, 18, new float[] {0, 1}, shades));
        dot(0, 0, 13);
        g.translate(-x(cell), -y(cell));
    }

    void mark(int cell) {
        g.setColor(RED);
        dot(x(cell), y(cell), 4);
    }

    void strike(int from, int to) {
        g.setColor(RED);
        g.setStroke(new BasicStroke(3, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.drawLine(x(from), y(from), x(to), y(to));
    }

    private void dot(int x, int y, int radius) {
        g.fillOval(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1);
    }

    private static int x(int cell) {
        return GAP * (cell % Position.SIZE + 1);
    }

    private static int y(int cell) {
        return GAP * (cell / Position.SIZE + 1);
    }
}
