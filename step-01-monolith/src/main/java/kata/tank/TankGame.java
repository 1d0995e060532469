package kata.tank;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.ActionMap;
import javax.swing.BorderFactory;
import javax.swing.ComponentInputMap;
import javax.swing.InputMap;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** Tank battle: destroy ten enemies before they destroy your base. */
public final class TankGame {
    // B is brick, S steel, W water, G grass and H the base.
    private static final String MAP = """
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

    // Elements with these names cover all others, and the later ones cover the earlier.
    private static final List<String> LAYERS = List.of("grass", "shell", "spark", "explosion");

    // Shift, Ctrl, Meta, Alt, three mouse buttons and AltGr are eight neighbouring bits.
    private static final int MODIFIER_COMBINATIONS = 256;

    private final long seed;
    private Random random;

    private final JPanel panel = new JPanel(new BorderLayout());
    private final JLayeredPane map = new JLayeredPane();
    private final JLabel status = new JLabel("", JLabel.CENTER);
    private final JLabel banner = new JLabel("", JLabel.CENTER);
    private final Map<String, Image> strips = new HashMap<>();

    // A cell is row * 13 + column. Tiles: 0 nothing, 1 brick, 2 steel, 3 water, 4 grass, 5 base, 6 ruin.
    private int[] tiles;
    private Element[] tileElements;

    // Slot 0 is the player, and the enemies follow, oldest first. Directions: 0 up, 1 right, 2 down, 3 left.
    private final Element[] tankElement = new Element[5];
    private final int[] tankDirection = new int[5];
    private final int[] tankFrom = new int[5];
    private final int[] tankTo = new int[5];
    private final int[] tankMillis = new int[5];
    private int enemyCount;
    private boolean playerAlive;
    private int cooldown;

    private final List<Element> shells = new ArrayList<>();
    private final List<Integer> shellDirections = new ArrayList<>();
    private final List<Element> shellOwners = new ArrayList<>();

    private final List<Element> explosions = new ArrayList<>();
    private final List<Integer> explosionAges = new ArrayList<>();

    private final Set<Integer> keysDown = new HashSet<>();
    private final List<Integer> heldArrows = new ArrayList<>();
    private int tappedArrow;
    private boolean fireHeld;
    private boolean fireTapped;

    private int ticks;
    private int enemiesSent;
    private int nextEntry;
    private int respawnTick;

    private int lives;
    private int enemiesLeft;
    private int score;
    private boolean baseLost;

    private boolean paused;
    private boolean over;

    private TankGame(long seed) {
        this.seed = seed;
        drawSprites();
        layOut();
        bindKeys();
        restart();
    }

    public static void main(String[] args) {
        SwingUtilities.invokeLater(() -> {
            JFrame frame = new JFrame("Tank Battle");
            frame.add(create(System.nanoTime(), TankGame::startClock));
            frame.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
            frame.setResizable(false);
            frame.pack();
            frame.setLocationByPlatform(true);
            frame.setVisible(true);
        });
    }

    private static void startClock(Runnable tick) {
        Timer timer = new Timer(20, event -> {
            tick.run();
            // Queued behind the repaint. Without it, Linux shows the frames in bursts.
            SwingUtilities.invokeLater(Toolkit.getDefaultToolkit()::sync);
        });
        timer.start();
    }

    /** Builds the game, and hands {@code everyTick} the action that advances it by one tick. */
    public static JComponent create(long seed, Consumer<Runnable> everyTick) {
        TankGame game = new TankGame(seed);
        everyTick.accept(game::run);
        return game.panel;
    }

    private void restart() {
        map.removeAll();
        map.repaint();
        random = new Random(seed);
        shells.clear();
        shellDirections.clear();
        shellOwners.clear();
        explosions.clear();
        explosionAges.clear();
        enemyCount = 0;
        ticks = 0;
        enemiesSent = 0;
        nextEntry = 0;
        lives = 3;
        enemiesLeft = 10;
        score = 0;
        baseLost = false;
        paused = false;
        over = false;

        String[] names = {"", "brick", "steel", "water", "grass", "base"};
        String symbols = MAP.replace("\n", "");
        tiles = new int[13 * 13];
        tileElements = new Element[13 * 13];
        for (int cell = 0; cell < 13 * 13; cell++) {
            tiles[cell] = ".BSWGH".indexOf(symbols.charAt(cell));
            if (tiles[cell] != 0) {
                tileElements[cell] = addElement(names[tiles[cell]], cell % 13 * 40, cell / 13 * 40, 40);
            }
        }
        addPlayer();
        status.setText("Lives: " + lives + "    Enemies: " + enemiesLeft + "    Score: " + score);
    }

    private void run() {
        if (paused) {
            return;
        }
        for (int i = explosions.size() - 1; i >= 0; i--) {
            explosionAges.set(i, explosionAges.get(i) + 1);
            if (explosionAges.get(i) == 12) {
                removeElement(explosions.remove(i));
                explosionAges.remove(i);
            } else {
                showFrame(explosions.get(i), explosionAges.get(i) / 4);
            }
        }
        if (over) {
            return;
        }

        // The player
        if (playerAlive) {
            if (tankFrom[0] == tankTo[0]) {
                int direction = tappedArrow;
                tappedArrow = -1;
                if (direction == -1 && !heldArrows.isEmpty()) {
                    direction = heldArrows.get(heldArrows.size() - 1);
                }
                if (direction != -1) {
                    face(0, direction);
                    setOff(0);
                }
            }
            move(0, 5);
            if (cooldown > 0) {
                cooldown--;
            }
            if ((fireHeld || fireTapped) && cooldown == 0 && !shellOwners.contains(tankElement[0])) {
                fire(0);
                cooldown = 15;
            }
            fireTapped = false;
        }

        // The enemies
        for (int i = 1; i <= enemyCount; i++) {
            if (tankFrom[i] == tankTo[i]) {
                // A blocked enemy lingers, which gives it time to shoot its way through.
                if (random.nextInt(cellAhead(i) == -1 ? 16 : 4) == 0) {
                    int columns = 6 - tankFrom[i] % 13;
                    int rows = 12 - tankFrom[i] / 13;
                    if (random.nextInt(3) != 0) {
                        face(i, random.nextInt(4));
                    } else if (Math.abs(columns) <= rows) {
                        face(i, 2);
                    } else {
                        face(i, columns > 0 ? 1 : 3);
                    }
                }
                setOff(i);
            }
            move(i, 3);
            if (random.nextInt(60) == 0 && !shellOwners.contains(tankElement[i])) {
                fire(i);
            }
        }

        // The shells, at speed 7: two steps in a tick
        for (Element shell : new ArrayList<>(shells)) {
            for (int step = 0; step < 2 && shells.contains(shell); step++) {
                moveShell(shell);
            }
        }

        // New tanks
        if (!playerAlive && lives > 0 && ticks >= respawnTick && isFree(4, 12)) {
            addPlayer();
        }
        if (ticks % 100 == 0) {
            for (int tries = 0; tries < 3 && enemiesSent < 10 && enemyCount < 4; tries++) {
                int column = nextEntry * 6;
                nextEntry = (nextEntry + 1) % 3;
                if (isFree(column, 0)) {
                    enemiesSent++;
                    enemyCount++;
                    addTank(enemyCount, "enemy", column, 0, 2);
                }
            }
        }
        ticks++;

        // The end
        status.setText("Lives: " + lives + "    Enemies: " + enemiesLeft + "    Score: " + score);
        if (baseLost || lives == 0) {
            over = true;
            showBanner("defeat", "GAME OVER");
        } else if (enemiesLeft == 0) {
            over = true;
            showBanner("victory", "VICTORY");
        }
    }

    private void addPlayer() {
        addTank(0, "player", 4, 12, 0);
        playerAlive = true;
        cooldown = 0;
        tappedArrow = -1;
        fireTapped = false;
    }

    private void addTank(int i, String name, int column, int row, int direction) {
        tankElement[i] = addElement(name, column * 40, row * 40, 40);
        tankFrom[i] = row * 13 + column;
        tankTo[i] = row * 13 + column;
        tankMillis[i] = 0;
        face(i, direction);
    }

    private void face(int i, int direction) {
        tankDirection[i] = direction;
        showFrame(tankElement[i], direction);
    }

    private void setOff(int i) {
        // Claim the cell before moving, or two tanks can enter it from opposite sides.
        if (cellAhead(i) != -1) {
            tankTo[i] = cellAhead(i);
        }
    }

    // Returns -1 when the way is blocked.
    private int cellAhead(int i) {
        int column = tankFrom[i] % 13;
        int row = tankFrom[i] / 13;
        switch (tankDirection[i]) {
            case 0 -> row--;
            case 1 -> column++;
            case 2 -> row++;
            default -> column--;
        }
        return isFree(column, row) ? row * 13 + column : -1;
    }

    private boolean isFree(int column, int row) {
        if (column < 0 || column > 12 || row < 0 || row > 12) {
            return false;
        }
        int cell = row * 13 + column;
        return (tiles[cell] == 0 || tiles[cell] == 4) && tankAt(cell) == -1;
    }

    private int tankAt(int cell) {
        for (int i = playerAlive ? 0 : 1; i <= enemyCount; i++) {
            if (tankFrom[i] == cell || tankTo[i] == cell) {
                return i;
            }
        }
        return -1;
    }

    private void move(int i, int speed) {
        if (tankFrom[i] == tankTo[i]) {
            return;
        }
        tankMillis[i] += 20;
        if (tankMillis[i] >= 80 - 10 * speed) {
            tankMillis[i] -= 80 - 10 * speed;
            int x = tankElement[i].getX();
            int y = tankElement[i].getY();
            switch (tankDirection[i]) {
                case 0 -> y -= 5;
                case 1 -> x += 5;
                case 2 -> y += 5;
                default -> x -= 5;
            }
            tankElement[i].setLocation(x, y);
            if (x == tankTo[i] % 13 * 40 && y == tankTo[i] / 13 * 40) {
                tankFrom[i] = tankTo[i];
            }
        }
    }

    private void fire(int i) {
        // The shell starts inside the tank, so that its first step tests the very next cell.
        int x = tankElement[i].getX() + 15;
        int y = tankElement[i].getY() + 15;
        switch (tankDirection[i]) {
            case 0 -> y -= 15;
            case 1 -> x += 15;
            case 2 -> y += 15;
            default -> x -= 15;
        }
        shells.add(addElement("shell", x, y, 10));
        shellDirections.add(tankDirection[i]);
        shellOwners.add(tankElement[i]);
    }

    private void moveShell(Element shell) {
        int direction = shellDirections.get(shells.indexOf(shell));
        boolean fromPlayer = shellOwners.get(shells.indexOf(shell)).getName().equals("player");
        int x = shell.getX();
        int y = shell.getY();
        switch (direction) {
            case 0 -> y -= 5;
            case 1 -> x += 5;
            case 2 -> y += 5;
            default -> x -= 5;
        }
        shell.setLocation(x, y);
        if (x < 0 || x > 510 || y < 0 || y > 510) {
            removeShell(shell);
            return;
        }

        // The cell that the shell's nose is in
        int column = (direction == 1 ? x + 9 : x) / 40;
        int row = (direction == 2 ? y + 9 : y) / 40;
        int cell = row * 13 + column;
        if (tiles[cell] != 0 && tiles[cell] != 3 && tiles[cell] != 4) {
            if (tiles[cell] == 1 || tiles[cell] == 5) {
                removeElement(tileElements[cell]);
                explode("explosion", column * 40, row * 40, 40);
                if (tiles[cell] == 5) {
                    baseLost = true;
                    tiles[cell] = 6;
                    tileElements[cell] = addElement("ruin", column * 40, row * 40, 40);
                } else {
                    tiles[cell] = 0;
                }
            }
            removeShell(shell);
            return;
        }

        for (int i = 0; i < shells.size(); i++) {
            Element other = shells.get(i);
            boolean otherFromPlayer = shellOwners.get(i).getName().equals("player");
            if (otherFromPlayer != fromPlayer && other.getBounds().intersects(shell.getBounds())) {
                removeShell(other);
                removeShell(shell);
                return;
            }
        }

        int hit = tankAt(cell);
        if (hit != -1
                && (hit == 0) != fromPlayer
                && tankElement[hit].getBounds().intersects(shell.getBounds())) {
            removeElement(tankElement[hit]);
            explode("explosion", tankElement[hit].getX(), tankElement[hit].getY(), 40);
            if (hit == 0) {
                playerAlive = false;
                respawnTick = ticks + 50;
                lives--;
            } else {
                for (int i = hit; i < enemyCount; i++) {
                    tankElement[i] = tankElement[i + 1];
                    tankDirection[i] = tankDirection[i + 1];
                    tankFrom[i] = tankFrom[i + 1];
                    tankTo[i] = tankTo[i + 1];
                    tankMillis[i] = tankMillis[i + 1];
                }
                enemyCount--;
                enemiesLeft--;
                score += 100;
            }
            removeShell(shell);
        }
    }

    private void removeShell(Element shell) {
        int i = shells.indexOf(shell);
        // The spark sits just behind the shell, which keeps it on the map.
        int x = shell.getX() - 5;
        int y = shell.getY() - 5;
        switch (shellDirections.get(i)) {
            case 0 -> y += 10;
            case 1 -> x -= 10;
            case 2 -> y -= 10;
            default -> x += 10;
        }
        explode("spark", x, y, 20);
        removeElement(shell);
        shells.remove(i);
        shellDirections.remove(i);
        shellOwners.remove(i);
    }

    private void explode(String name, int x, int y, int size) {
        explosions.add(addElement(name, x, y, size));
        explosionAges.add(0);
    }

    private void togglePause() {
        if (over) {
            return;
        }
        paused = !paused;
        if (paused) {
            showBanner("paused", "PAUSED");
        } else {
            tappedArrow = -1;
            fireTapped = false;
            removeElement(banner);
        }
    }

    private void bindKeys() {
        int[] arrows = {KeyEvent.VK_UP, KeyEvent.VK_RIGHT, KeyEvent.VK_DOWN, KeyEvent.VK_LEFT};
        InputMap strokes = new ComponentInputMap(map);
        for (int i = 0; i < 4; i++) {
            Integer direction = i;
            Runnable press = () -> {
                heldArrows.add(direction);
                tappedArrow = direction;
            };
            bind(strokes, arrows[i], press, () -> heldArrows.remove(direction));
        }
        Runnable pressFire = () -> {
            fireHeld = true;
            fireTapped = true;
        };
        bind(strokes, KeyEvent.VK_SPACE, pressFire, () -> fireHeld = false);
        bind(strokes, KeyEvent.VK_P, this::togglePause, () -> {});
        bind(strokes, KeyEvent.VK_ENTER, this::restart, () -> {});
        map.setInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW, strokes);

        // An input method would take the letter keys for itself.
        map.enableInputMethods(false);
        map.setFocusable(true);
        map.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                keysDown.clear();
                heldArrows.clear();
                fireHeld = false;
                tappedArrow = -1;
                fireTapped = false;
            }
        });
    }

    private void bind(InputMap strokes, int key, Runnable onPress, Runnable onRelease) {
        // A key that goes up while Shift is down must still count as released.
        for (int combination = 0; combination < MODIFIER_COMBINATIONS; combination++) {
            int modifiers = combination * InputEvent.SHIFT_DOWN_MASK;
            strokes.put(KeyStroke.getKeyStroke(key, modifiers, false), "press " + key);
            strokes.put(KeyStroke.getKeyStroke(key, modifiers, true), "release " + key);
        }
        ActionMap actions = map.getActionMap();
        actions.put("press " + key, action(() -> {
            // Auto-repeat presses a key that is already down.
            if (keysDown.add(key)) {
                onPress.run();
            }
        }));
        actions.put("release " + key, action(() -> {
            keysDown.remove(key);
            onRelease.run();
        }));
    }

    private static Action action(Runnable body) {
        return new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                body.run();
            }
        };
    }

    private void layOut() {
        map.setName("map");
        map.setOpaque(true);
        map.setBackground(new Color(0x15181D));
        map.setPreferredSize(new Dimension(520, 520));
        status.setName("status");
        style(status, 16, 0xF2F4F7);
        style(banner, 34, 0xF5C542);
        banner.setBorder(BorderFactory.createLineBorder(banner.getForeground(), 2));
        JLabel help = new JLabel("Arrows drive    Space fires    P pauses    Enter restarts", JLabel.CENTER);
        style(help, 12, 0xA9B2C0);
        panel.setBackground(status.getBackground());
        panel.setBorder(BorderFactory.createEmptyBorder(0, 12, 0, 12));
        panel.add(status, BorderLayout.NORTH);
        panel.add(map, BorderLayout.CENTER);
        panel.add(help, BorderLayout.SOUTH);
    }

    private static void style(JLabel label, float fontSize, int rgb) {
        label.setFont(label.getFont().deriveFont(Font.BOLD, fontSize));
        label.setForeground(new Color(rgb));
        label.setBackground(new Color(0x2E3440));
        label.setOpaque(true);
        label.setBorder(BorderFactory.createEmptyBorder(10, 0, 10, 0));
    }

    private void showBanner(String name, String text) {
        banner.setName(name);
        banner.setText(text);
        banner.setBounds(110, 220, 300, 80);
        map.add(banner, JLayeredPane.MODAL_LAYER);
    }

    private Element addElement(String name, int x, int y, int size) {
        Element element = new Element(Objects.requireNonNull(strips.get(name)));
        element.setName(name);
        element.setBounds(x, y, size, size);
        map.add(element, Integer.valueOf(LAYERS.indexOf(name)));
        return element;
    }

    private void showFrame(Element element, int frame) {
        element.frame = frame;
        map.repaint();
    }

    private void removeElement(JComponent element) {
        map.remove(element);
        map.repaint();
    }

    private void drawSprites() {
        drawBrick(newStrip("brick"));
        drawSteel(newStrip("steel"));
        drawWater(newStrip("water"));
        drawGrass(newStrip("grass"));
        drawBase(newStrip("base"));
        drawRuin(newStrip("ruin"));
        drawTank(newStrip("player"), 0xF5C542, 0xA67C1B);
        drawTank(newStrip("enemy"), 0xF0717A, 0xA3323F);
        drawShell(newStrip("shell"));
        drawFire(newStrip("spark"), 20);
        drawFire(newStrip("explosion"), 40);
    }

    // A strip is up to four frames of 40 px, side by side.
    private Graphics2D newStrip(String name) {
        BufferedImage strip = new BufferedImage(160, 40, BufferedImage.TYPE_INT_ARGB);
        strips.put(name, strip);
        return strip.createGraphics();
    }

    private static void drawBrick(Graphics2D g) {
        fill(g, 0x4A2A20, 0, 0, 40, 40);
        for (int course = 0; course < 4; course++) {
            for (int x = course % 2 * -10; x < 40; x += 20) {
                fill(g, 0xB5532F, x, course * 10, 18, 8);
                fill(g, 0xD97B4F, x, course * 10, 18, 2);
            }
        }
    }

    private static void drawSteel(Graphics2D g) {
        fill(g, 0x59626F, 0, 0, 40, 40);
        fill(g, 0xD5DBE3, 0, 0, 38, 38);
        fill(g, 0x98A2B0, 2, 2, 36, 36);
        fill(g, 0xB4BDC9, 12, 12, 16, 16);
        for (int x : new int[] {5, 31}) {
            fill(g, 0x59626F, x, 5, 4, 4);
            fill(g, 0x59626F, x, 31, 4, 4);
        }
    }

    private static void drawWater(Graphics2D g) {
        fill(g, 0x2462B8, 0, 0, 40, 40);
        for (int wave = 0; wave < 4; wave++) {
            int x = 3 + wave % 2 * 20;
            fill(g, 0x7DB8F5, x, wave * 10 + 3, 8, 2);
            fill(g, 0x4A8BDC, x + 6, wave * 10 + 5, 8, 2);
        }
    }

    private static void drawGrass(Graphics2D g) {
        for (int y = 0; y < 40; y += 10) {
            for (int x = 0; x < 40; x += 10) {
                fill(g, 0x24702F, x, y + 4, 10, 6);
                fill(g, 0x3C9A3F, x + 2, y + 2, 6, 6);
                fill(g, 0x7CCB5A, x + 2 + (x + y) % 4, y, 2, 6);
            }
        }
    }

    private static void drawBase(Graphics2D g) {
        fill(g, 0x8A7A5C, 2, 32, 36, 8);
        fill(g, 0xC2B08A, 6, 28, 28, 6);
        fill(g, 0xF2F4F7, 10, 2, 2, 26);
        for (int stripe = 0; stripe < 4; stripe++) {
            fill(g, 0xF5C542, 12 + stripe * 6, 3 + stripe * 2, 6, 16 - stripe * 4);
        }
    }

    private static void drawRuin(Graphics2D g) {
        fill(g, 0x4B463D, 2, 32, 36, 8);
        fill(g, 0x6B6455, 6, 28, 12, 6);
        fill(g, 0x8B9099, 10, 18, 2, 10);
        fill(g, 0xA67C1B, 22, 28, 12, 4);
    }

    private static void drawTank(Graphics2D g, int light, int dark) {
        for (int frame = 0; frame < 4; frame++) {
            Graphics2D turned = (Graphics2D) g.create(frame * 40, 0, 40, 40);
            turned.rotate(frame * Math.PI / 2, 20, 20);
            fill(turned, dark, 2, 6, 36, 32);
            for (int y = 8; y < 38; y += 4) {
                fill(turned, 0x23272E, 2, y, 36, 2);
            }
            fill(turned, 0x23272E, 9, 6, 22, 32);
            fill(turned, light, 10, 10, 20, 26);
            fill(turned, dark, 13, 16, 14, 16);
            fill(turned, light, 17, 23, 6, 6);
            fill(turned, dark, 17, 0, 6, 16);
            fill(turned, 0xF2F4F7, 18, 0, 4, 20);
        }
    }

    private static void drawShell(Graphics2D g) {
        disc(g, 0xFF9F43, 5, 5, 5);
        disc(g, 0xFFFFFF, 5, 5, 3);
    }

    private static void drawFire(Graphics2D g, int size) {
        int middle = size / 2;
        disc(g, 0xFF9F43, middle, middle, size * 3 / 10);
        disc(g, 0xFFFFFF, middle, middle, size / 5);
        disc(g, 0xE5484D, 40 + middle, middle, middle);
        disc(g, 0xFF9F43, 40 + middle, middle, size * 2 / 5);
        disc(g, 0xFFE9A8, 40 + middle, middle, size / 4);
        disc(g, 0x5B4A48, 80 + middle, middle, size * 2 / 5);
        disc(g, 0xC2562F, 80 + middle, middle, size / 5);
    }

    private static void fill(Graphics2D g, int rgb, int x, int y, int width, int height) {
        g.setColor(new Color(rgb));
        g.fillRect(x, y, width, height);
    }

    private static void disc(Graphics2D g, int rgb, int x, int y, int radius) {
        g.setColor(new Color(rgb));
        g.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    /** One visible thing. Like a {@code div} with a background offset, it shows one frame of a sprite strip. */
    private static final class Element extends JComponent {
        private final Image strip;
        private int frame;

        Element(Image strip) {
            this.strip = strip;
        }

        @Override
        protected void paintComponent(Graphics g) {
            g.drawImage(strip, -frame * 40, 0, this);
        }
    }
}
