package kata.tank;

import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import kata.messaging.DirectBus;
import kata.messaging.EventBus;
import kata.tank.flow.PlayingState;
import kata.tank.news.Report;
import kata.tank.screen.GameLoader;
import kata.tank.screen.TankView;
import kata.tank.world.Battlefield;
import kata.tank.world.Reporter;

public final class TankGame {
    private static final String PLAN = """
            .............
            .BB.GG.GG.BB.
            .BS..BBB..SB.
            .....BSB.....
            WW.B.....B.WW
            GG.BB.W.BB.GG
            G....GWG....G
            .SB.B...B.BS.
            ..B.B.S.B.B..
            B...........B
            ..WW.BBB.WW..
            .B...BBB...B.
            .B...SHS...B.
            """;

    private TankGame() {}

    public static JComponent create(long seed, Consumer<Runnable> everyTick) {
        EventBus bus = new DirectBus();
        TankView view = new TankView();
        bus.listen(Report.ALL, view);
        Reporter reporter = new Reporter(bus);
        new GameLoader(stick -> new Battlefield(PLAN, seed, stick, reporter), reporter, PlayingState.INSTANCE)
                .plugInto(view.map, everyTick);
        return view;
    }

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            JFrame window = new JFrame("Tank Battle");
            window.add(create(System.nanoTime(), tick -> new Timer(20, event -> tick.run()).start()));
            window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
            window.pack();
            window.setVisible(true);
        });
    }
}
