package kata.gomoku;

import java.awt.Font;
import javax.swing.JLabel;
import kata.events.EventBus;
import kata.gomoku.GomokuEvent.GameEnded;
import kata.gomoku.GomokuEvent.MoveMade;
import kata.gomoku.GomokuEvent.Restarted;

/** Says whose turn it is, or how the game ended. */
public final class StatusLine extends JLabel {
    public StatusLine(EventBus bus) {
        setName("status");
        setFont(getFont().deriveFont(Font.BOLD, 15f));
        showTurn(Stone.BLACK);
        bus.on(MoveMade.class, event -> showTurn(event.move().stone().opponent()));
        bus.on(GameEnded.class, event -> event.win().ifPresentOrElse(this::showWin, this::showDraw));
        bus.on(Restarted.class, event -> showTurn(Stone.BLACK));
    }

    private void showTurn(Stone turn) {
        setText(turn == Stone.BLACK ? "Your turn (Black)" : "White is thinking...");
    }

    private void showWin(Win win) {
        setText(win.winner() == Stone.BLACK ? "You win!" : "White wins");
    }

    private void showDraw() {
        setText("Draw: the board is full");
    }
}
