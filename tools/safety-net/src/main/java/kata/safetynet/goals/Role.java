package kata.safetynet.goals;

/**
 * A class that the goals require. It is found by its simple name, in any package, and its subtypes count as it. Its
 * methods, fields and helpers are the learner's choice.
 */
public enum Role {
    GAME_LOGIC("GameLogic", 8, "the rules and the history of moves"),
    AI_PLAYER("AIPlayer", 8, "chooses the computer's move"),
    BOARD_MANAGER("BoardManager", 8, "draws the board and hears clicks"),

    TANK_OBJECT("TankObject", 30, "anything that has a place on the map"),
    MOVER("Mover", 1, "a TankObject that moves"),
    TANK("Tank", 1, "a Mover that drives from cell to cell and fires"),
    SELF_TANK("SelfTank", 1, "the player's Tank"),
    ENEMY_TANK("EnemyTank", 1, "a Tank that drives itself"),
    SHELL("Shell", 1, "a Mover that a tank has fired"),
    BARRIER("Barrier", 1, "a piece of terrain"),
    DIRECTION("Direction", 1, "up, right, down or left"),
    BATTLEFIELD("Battlefield", 8, "the map, everything on it, and the rules between them"),
    GAME_LOADER("GameLoader", 6, "the loop and the input"),
    DOM("Dom", 3, "creates and removes elements"),
    TANK_VIEW("TankView", 8, "keeps an element for everything that the events speak of"),

    EVENT_BUS("EventBus", 3, "delivers events to whoever has subscribed to their type"),

    GAME_STATE("GameState", 1, "what the game does with an input; the supertype of the states"),
    PLAYING_STATE("PlayingState", 1, "the GameState in which the player acts"),
    AI_THINKING_STATE("AiThinkingState", 1, "the GameState during the computer's pause"),
    PAUSED_STATE("PausedState", 1, "the GameState between two presses of P"),
    GAME_OVER_STATE("GameOverState", 1, "the GameState after the end");

    private final String className;
    private final int fewestLines;
    private final String job;

    Role(String className, int fewestLines, String job) {
        this.className = className;
        this.fewestLines = fewestLines;
        this.job = job;
    }

    public String className() {
        return className;
    }

    public String job() {
        return job;
    }

    /** A class that runs fewer lines than this in a whole game, its helpers' included, is hollow. */
    public int fewestLines() {
        return fewestLines;
    }
}
