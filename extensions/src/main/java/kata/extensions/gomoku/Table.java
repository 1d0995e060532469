package kata.extensions.gomoku;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import kata.events.EventBus;
import kata.extensions.computer.Computer;
import kata.extensions.engine.Level;
import kata.extensions.records.GameRecord;
import kata.extensions.review.Timeline;
import kata.gomoku.GameLogic;
import kata.gomoku.Stone;

/** The game on show and the user's settings. Whoever displays them is told of every change. */
final class Table {
    static final int USUAL_SIZE = 15;
    static final int LARGE_SIZE = 20;

    private final Computer computer;
    private final List<Runnable> watchers = new ArrayList<>();
    private Match match;
    private Level level = Level.CLASSIC;
    private boolean showsCoordinates = true;
    private String notice = "";

    Table(Duration pause, Executor eventThread) {
        computer = new Computer(level::chooseMove, pause, eventThread);
        match = watched(new Match(GameRecord.empty(USUAL_SIZE), computer::opponentIn));
    }

    /** Runs the watcher now, and after every change. */
    void watch(Runnable watcher) {
        watchers.add(watcher);
        watcher.run();
    }

    void changed() {
        watchers.forEach(Runnable::run);
    }

    Match match() {
        return match;
    }

    void newGame(int size) {
        replaceMatch(new Match(GameRecord.empty(size), computer::opponentIn));
    }

    /** The user takes the side that is to move, so that the computer adds nothing to a game that was just opened. */
    void continueGame(GameRecord gameRecord) {
        GameLogic game = gameRecord.replay(new EventBus());
        if (computer.colour() == game.turn() && !game.isOver()) {
            computer.setColour(game.turn().opponent());
        }
        replaceMatch(new Match(gameRecord, computer::opponentIn));
    }

    void replaceMatch(Match next) {
        match.close();
        match = watched(next);
        setNotice("");
    }

    /** What the user should know about this game, if anything. */
    String notice() {
        return notice;
    }

    void setNotice(String notice) {
        this.notice = notice;
        changed();
    }

    Stone computerColour() {
        return computer.colour();
    }

    void setComputerColour(Stone colour) {
        computer.setColour(colour);
        match.reconsider();
        changed();
    }

    Level level() {
        return level;
    }

    void setLevel(Level level) {
        this.level = level;
        computer.setBrain(level::chooseMove);
        match.reconsider();
        changed();
    }

    boolean showsCoordinates() {
        return showsCoordinates;
    }

    void toggleCoordinates() {
        showsCoordinates = !showsCoordinates;
        changed();
    }

    private Match watched(Match next) {
        next.bus().on(Timeline.Changed.class, event -> changed());
        return next;
    }
}
