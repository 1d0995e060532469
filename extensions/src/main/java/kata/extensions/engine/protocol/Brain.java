package kata.extensions.engine.protocol;

import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import kata.extensions.engine.Board;
import kata.extensions.engine.Cell;
import kata.extensions.engine.Engine;
import kata.extensions.engine.Limits;
import org.jspecify.annotations.Nullable;

/**
 * Speaks the Gomocup protocol, in which a tournament manager sends commands and a "brain" answers them, a line each.
 * A command that is refused changes nothing.
 */
final class Brain {
    private static final String ABOUT = "name=\"Kata\", version=\"1.0\"";
    private static final long FREESTYLE = 0;
    private static final int OWN = 1;
    private static final int OPPONENT = 2;
    private static final int WARM_UP_NODES = 2000;
    private static final long MAX_OTHER_BYTES = 8 << 20;

    private final BufferedReader commands;
    private final Consumer<String> replies;
    private final Allowance allowance = new Allowance();
    private long rule = FREESTYLE;
    private long commandArrived;

    /** Always as the brain sees it, whoever is to move. */
    private @Nullable Board board;

    private @Nullable Engine engine;

    Brain(BufferedReader commands, Consumer<String> replies) {
        this.commands = commands;
        this.replies = replies;
    }

    /** Answers commands until END, or until there are no more. */
    void run() throws IOException {
        for (String line = commands.readLine(); line != null; line = commands.readLine()) {
            commandArrived = System.nanoTime();
            Line command = Line.of(line);
            if (command.word().equals("END")) {
                return;
            }
            try {
                obey(command);
            } catch (IllegalArgumentException refusal) {
                replies.accept("ERROR " + refusal.getMessage());
            }
        }
    }

    private void obey(Line command) throws IOException {
        switch (command.word()) {
            case "" -> {}
            case "ABOUT" -> replies.accept(ABOUT);
            case "START" -> start(command.rest().numbers("size")[0]);
            case "RESTART" -> start(board().size());
            case "INFO" -> note(command.rest());
            case "BEGIN" -> move(board());
            case "TURN" -> move(board().swapped().after(command.rest().cell()));
            case "BOARD" -> move(readBoard());
            case "TAKEBACK" -> takeBack(command.rest().cell());
            default -> replies.accept("UNKNOWN command " + command.word());
        }
    }

    private void start(int size) {
        board = Board.empty(size);
        engine = null;
        rehearse(size);
        limitGarbage(0);
        replies.accept("OK");
    }

    /** Loads the classes and builds the tables that a move needs, while the clock isn't running yet. */
    private static void rehearse(int size) {
        Board opening = Board.empty(size).after(Line.of("2,2").cell());
        answer(new Engine(0).choose(opening, Limits.ofNodes(WARM_UP_NODES)), unheard -> {});
    }

    private void note(Line info) {
        switch (info.word()) {
            case "TIMEOUT_TURN" -> allowance.setTurnMillis(info.rest().number());
            case "TIMEOUT_MATCH" -> allowance.setMatchMillis(info.rest().number());
            case "TIME_LEFT" -> allowance.setMatchMillisLeft(info.rest().number());
            case "MAX_MEMORY" -> {
                allowance.setMaxBytes(info.rest().number());
                engine = null;
            }
            case "RULE" -> rule = info.rest().number();
            default -> {}
        }
    }

    private Board readBoard() throws IOException {
        // Read up to DONE before judging any line, or the lines after a bad one would be taken for commands.
        List<Line> lines = new ArrayList<>();
        for (Line line = nextStone(); !line.word().equals("DONE"); line = nextStone()) {
            if (!line.word().isEmpty()) {
                lines.add(line);
            }
        }
        Set<Cell> own = new HashSet<>();
        Set<Cell> opponent = new HashSet<>();
        for (Line line : lines) {
            int[] stone = line.numbers("x,y,player");
            switch (stone[2]) {
                case OWN -> own.add(new Cell(stone[0], stone[1]));
                case OPPONENT -> opponent.add(new Cell(stone[0], stone[1]));
                default -> throw new IllegalArgumentException("a stone is 1 (own) or 2 (opponent's): " + line.text());
            }
        }
        return new Board(board().size(), own, opponent);
    }

    private Line nextStone() throws IOException {
        String line = commands.readLine();
        if (line == null) {
            throw new IllegalArgumentException("BOARD must end with DONE");
        }
        return Line.of(line);
    }

    private void move(Board position) {
        // The manager isn't listening while it sends INFO, so the protocol has a rule refused here.
        if (rule != FREESTYLE) {
            throw new IllegalArgumentException("only rule 0 is supported: five or more in a row wins");
        }
        Duration time = allowance.thinkingTime();
        if (engine == null) {
            engine = new Engine(allowance.tableBytes());
            // A game's first move may find the JVM cold, with its compilers competing for the processor.
            time = time.dividedBy(2);
        }
        time = time.minusNanos(System.nanoTime() - commandArrived);
        Engine.Choice choice = engine.choose(position, Limits.ofTime(time));
        board = position.after(choice.move()).swapped();
        answer(choice, replies);
        limitGarbage(allowance.tableBytes());
    }

    /** The JVM knows nothing of the manager's limit. Left alone, it lets garbage grow with the machine's memory. */
    private static void limitGarbage(int tableBytes) {
        Runtime jvm = Runtime.getRuntime();
        if (jvm.totalMemory() - jvm.freeMemory() > tableBytes + MAX_OTHER_BYTES) {
            System.gc();
        }
    }

    private static void answer(Engine.Choice choice, Consumer<String> replies) {
        replies.accept("MESSAGE depth " + choice.depth() + " score " + choice.score() + " nodes " + choice.nodes());
        replies.accept(choice.move().toString());
    }

    private void takeBack(Cell stone) {
        board = board().without(stone);
        replies.accept("OK");
    }

    private Board board() {
        if (board == null) {
            throw new IllegalArgumentException("send START first");
        }
        return board;
    }
}
