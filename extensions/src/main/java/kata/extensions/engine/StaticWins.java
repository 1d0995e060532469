package kata.extensions.engine;

import static kata.extensions.engine.Score.UNDECIDED;

import java.util.Set;

/** Reads results off the threat counts, up to five plies early and without playing a move. */
final class StaticWins {
    private final Position position;
    private final boolean looksPastFours;

    StaticWins(Position position, Set<Technique> techniques) {
        this.position = position;
        looksPastFours = techniques.contains(Technique.STATIC_WINS);
    }

    /** The proven score of the position, or {@code UNDECIDED}. */
    int score() {
        Prospects mover = position.mover();
        Prospects waiter = position.waiter();
        if (mover.has(Threat.FIVE)) {
            return winIn(1);
        }
        if (waiter.has(Threat.FIVE)) {
            return waiter.count(Threat.FIVE) > 1 ? -winIn(2) : UNDECIDED;
        }
        if (!looksPastFours) {
            return UNDECIDED;
        }
        if (mover.has(Threat.OPEN_FOUR)) {
            return winIn(3);
        }
        // One stone can't stop two threats. Only a four could, by forcing a reply first.
        boolean doubleThreat = mover.has(Threat.FOUR_THREE) || mover.has(Threat.DOUBLE_THREE);
        return doubleThreat && !waiter.canMakeFour() ? winIn(5) : UNDECIDED;
    }

    private int winIn(int plies) {
        return Score.winAt(position.ply() + plies);
    }
}
