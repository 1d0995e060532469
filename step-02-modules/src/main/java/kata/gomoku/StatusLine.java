package kata.gomoku;

import java.awt.Font;
import javax.swing.JLabel;

/** Says whose turn it is, or how the game ended. */
public final class StatusLine extends JLabel {
    private final GameLogic game;

    public StatusLine(GameLogic game) {
        this.game = game;
        setName("status");
        setFont(getFont().deriveFont(Font.BOLD, 15f));
        refresh();
    }

    public void refresh() {
        setText(statusText());
    }

    private String statusText() {
        if (game.win().isPresent()) {
            return game.win().get().winner() == Stone.BLACK ? "You win!" : "White wins";
        }
        if (game.isOver()) {
            return "Draw: the board is full";
        }
        return game.turn() == Stone.BLACK ? "Your turn (Black)" : "White is thinking...";
    }
}
