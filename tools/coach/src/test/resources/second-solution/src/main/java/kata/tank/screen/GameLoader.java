package kata.tank.screen;

import java.awt.event.ActionEvent;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.swing.AbstractAction;
import javax.swing.ComponentInputMap;
import javax.swing.InputMap;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import kata.tank.flow.GameState;
import kata.tank.flow.Session;
import kata.tank.news.Report;
import kata.tank.world.Battlefield;
import kata.tank.world.Direction;
import kata.tank.world.Joystick;
import kata.tank.world.Reporter;

public final class GameLoader extends FocusAdapter implements Session {
    private static final int[] ARROWS = {KeyEvent.VK_UP, KeyEvent.VK_RIGHT, KeyEvent.VK_DOWN, KeyEvent.VK_LEFT};

    private final Joystick stick = new Joystick();
    private final BitSet down = new BitSet();
    private final Function<Joystick, Battlefield> newField;
    private final Reporter reporter;
    private final GameState first;
    private Battlefield field;
    private GameState state;

    public GameLoader(Function<Joystick, Battlefield> newField, Reporter reporter, GameState first) {
        this.newField = newField;
        this.reporter = reporter;
        this.first = first;
        begin();
    }

    public void plugInto(JComponent map, Consumer<Runnable> everyTick) {
        for (Direction way : Direction.values()) {
            key(map, ARROWS[way.ordinal()], () -> stick.push(way), () -> stick.letGo(way));
        }
        key(map, KeyEvent.VK_SPACE, () -> stick.trigger(true), () -> stick.trigger(false));
        key(map, KeyEvent.VK_P, () -> state.on(GameState.Signal.PAUSE_KEY, this), () -> {});
        key(map, KeyEvent.VK_ENTER, this::begin, () -> {});
        map.enableInputMethods(false);
        map.setFocusable(true);
        map.addFocusListener(this);
        everyTick.accept(() -> state.on(GameState.Signal.TICK, this));
    }

    private void begin() {
        field = newField.apply(stick);
        state = first;
    }

    private void key(JComponent map, int code, Runnable pressed, Runnable released) {
        stroke(map, code, false, () -> {
            if (!down.get(code)) {
                down.set(code);
                pressed.run();
            }
        });
        stroke(map, code, true, () -> {
            down.clear(code);
            released.run();
        });
    }

    private static void stroke(JComponent map, int code, boolean release, Runnable body) {
        Object name = new Object();
        InputMap strokes = new ComponentInputMap(map);
        strokes.setParent(map.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW));
        IntStream.range(0, 256)
                .forEach(modifiers -> strokes.put(
                        KeyStroke.getKeyStroke(code, modifiers * InputEvent.SHIFT_DOWN_MASK, release), name));
        map.setInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW, strokes);
        map.getActionMap().put(name, new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                body.run();
            }
        });
    }

    @Override
    public void focusLost(FocusEvent event) {
        down.clear();
        stick.drop();
    }

    @Override
    public Battlefield field() {
        return field;
    }

    @Override
    public Joystick stick() {
        return stick;
    }

    @Override
    public void enter(GameState next) {
        state = next;
    }

    @Override
    public void show(Report.Sign sign) {
        reporter.say(sign);
    }
}
