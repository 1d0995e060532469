package kata.tank;

import kata.events.EventBus;
import kata.tank.BattleEvent.ScoreChanged;

/** Keeps count, and so knows when the battle is decided. */
final class Scoreboard {
    private final EventBus bus;
    private int lives = 3;
    private int enemiesLeft;
    private int score;
    private boolean baseLost;

    Scoreboard(int enemies, EventBus bus) {
        this.bus = bus;
        enemiesLeft = enemies;
        announce();
    }

    int lives() {
        return lives;
    }

    int enemiesLeft() {
        return enemiesLeft;
    }

    void playerDestroyed() {
        lives--;
        announce();
    }

    void enemyDestroyed(int points) {
        enemiesLeft--;
        score += points;
        announce();
    }

    void baseDestroyed() {
        baseLost = true;
    }

    Outcome outcome() {
        if (baseLost || lives == 0) {
            return Outcome.LOST;
        }
        return enemiesLeft == 0 ? Outcome.WON : Outcome.UNDECIDED;
    }

    private void announce() {
        bus.emit(new ScoreChanged(lives, enemiesLeft, score));
    }
}
