package kata.tank;

/** Keeps count, and so knows when the battle is decided. */
final class Scoreboard {
    private int lives = 3;
    private int enemiesLeft;
    private int score;
    private boolean baseLost;

    Scoreboard(int enemies) {
        enemiesLeft = enemies;
    }

    int lives() {
        return lives;
    }

    int enemiesLeft() {
        return enemiesLeft;
    }

    int score() {
        return score;
    }

    void playerDestroyed() {
        lives--;
    }

    void enemyDestroyed(int points) {
        enemiesLeft--;
        score += points;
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
}
