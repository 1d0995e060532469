package kata.gomoku;

import java.util.concurrent.Executor;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import kata.gomoku.brain.AIPlayer;
import kata.gomoku.brain.ClassicTaste;
import kata.gomoku.flow.Machine;
import kata.gomoku.flow.Parts;
import kata.gomoku.flow.PlayingState;
import kata.gomoku.rules.GameLogic;
import kata.gomoku.screen.BoardManager;
import kata.messaging.DirectBus;
import kata.messaging.EventBus;

public final class GomokuGame {
    private GomokuGame() {}

    public static JComponent create(Executor afterPause) {
        EventBus bus = new DirectBus();
        JComponent panel = new BoardManager(bus).build();
        Machine machine = new Machine(afterPause);
        Parts parts = new Parts(new GameLogic(bus), new AIPlayer(new ClassicTaste()), machine::wakeLater);
        machine.run(new PlayingState(parts), bus);
        return panel;
    }

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            JFrame window = new JFrame("Gomoku");
            window.add(create(task -> {
                Timer once = new Timer(500, event -> task.run());
                once.setRepeats(false);
                once.start();
            }));
            window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
            window.pack();
            window.setVisible(true);
        });
    }
}
