package kata.extensions.gomoku;

import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import kata.extensions.desktop.Dialogs;
import kata.extensions.desktop.Look;
import kata.extensions.desktop.SwingDialogs;

/** The frame, and the one place that knows all the parts inside it. */
final class GomokuWindow {
    private static final Duration PAUSE = Duration.ofMillis(500);

    private final JFrame frame = new JFrame();
    private final Dialogs dialogs = new SwingDialogs(frame);
    private final Table table = new Table(PAUSE, SwingUtilities::invokeLater);
    private final FileCommands files = new FileCommands(table, dialogs);

    private GomokuWindow(InetAddress listenOn) {
        var menus = new GomokuMenus(
                table, files, new OnlineCommands(table, dialogs, listenOn, SwingUtilities::invokeLater));
        frame.setJMenuBar(menus.bar(dialogs, this::quit));
        frame.setContentPane(new TablePanel(table, menus.favourites()));
        frame.setResizable(false);
        frame.enableInputMethods(false);
        frame.setDefaultCloseOperation(JFrame.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                quit();
            }
        });
        table.watch(this::fitFrame);
    }

    static void open(Optional<Path> file, InetAddress listenOn) {
        Look.install();
        var window = new GomokuWindow(listenOn);
        window.frame.setVisible(true);
        file.ifPresent(window.files::open);
    }

    private void fitFrame() {
        frame.setTitle(Wording.title(table.match()));
        int width = frame.getWidth();
        frame.pack();
        // A larger board could otherwise reach past the edge of the screen.
        if (frame.getWidth() > width) {
            frame.setLocationRelativeTo(null);
        }
    }

    private void quit() {
        files.leaveGame(() -> {
            table.match().close();
            frame.dispose();
        });
    }
}
