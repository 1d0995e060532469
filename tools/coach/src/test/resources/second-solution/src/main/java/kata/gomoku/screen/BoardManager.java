package kata.gomoku.screen;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import kata.gomoku.news.Position;
import kata.gomoku.news.Wishes;
import kata.messaging.EventBus;

/** Owns the whole panel, and is no component itself. */
public final class BoardManager extends MouseAdapter {
    private final EventBus bus;
    private final JLabel caption = new JLabel(" ");
    private final JPanel canvas = new JPanel() {
        @Override
        protected void paintComponent(Graphics graphics) {
            Graphics2D g = (Graphics2D) graphics.create();
            render(new Brush(g));
            g.dispose();
        }
    };
    private Position shown = new Position(List.of(), List.of());

    public BoardManager(EventBus bus) {
        this.bus = bus;
        bus.listen(Position.CHANGED, position -> {
            shown = position;
            caption.setText(describe(position));
            canvas.repaint();
        });
    }

    public JComponent build() {
        canvas.setName("board");
        canvas.setPreferredSize(new Dimension(Brush.SIDE, Brush.SIDE));
        canvas.addMouseListener(this);
        caption.setName("status");
        JButton again = new JButton("Restart");
        again.setName("restart");
        again.addActionListener(event -> bus.publish(Wishes.START_OVER, true));
        JPanel top = new JPanel(new BorderLayout());
        top.add(again, BorderLayout.WEST);
        top.add(caption);
        JPanel all = new JPanel(new BorderLayout());
        all.add(top, BorderLayout.NORTH);
        all.add(canvas);
        return all;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        int x = Math.floorDiv(event.getX() - Brush.GAP / 2, Brush.GAP);
        int y = Math.floorDiv(event.getY() - Brush.GAP / 2, Brush.GAP);
        if (SwingUtilities.isLeftMouseButton(event) && Math.min(x, y) >= 0 && Math.max(x, y) < Position.SIZE) {
            bus.publish(Wishes.PLAY, y * Position.SIZE + x);
        }
    }

    private void render(Brush brush) {
        List<Integer> moves = shown.moves();
        List<Integer> line = shown.winningCells();
        brush.table();
        for (int i = 0; i < moves.size(); i++) {
            brush.stone(moves.get(i), i % 2 == 0);
        }
        if (!moves.isEmpty()) {
            brush.mark(moves.get(moves.size() - 1));
        }
        if (!line.isEmpty()) {
            brush.strike(line.get(0), line.get(line.size() - 1));
        }
    }

    private static String describe(Position position) {
        if (!position.winningCells().isEmpty()) {
            return position.blackIsNext() ? "White wins" : "You win!";
        }
        if (position.isFull()) {
            return "Draw: the board is full";
        }
        return position.blackIsNext() ? "Your turn (Black)" : "White is thinking...";
    }
}
