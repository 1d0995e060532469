package kata.extensions.engine;

/** The parts of the search that can be switched off, to measure what each is worth. */
enum Technique {
    THREAT_MOVES,
    STATIC_WINS,
    NULL_WINDOWS,
    TRANSPOSITION_TABLE,
    FUTILITY_PRUNING,
    MOVE_COUNT_PRUNING,
    LATE_MOVE_REDUCTIONS,
    FORCED_REPLY_EXTENSIONS,
    FOURS_SEARCH,
    HISTORY,
    ASPIRATION_WINDOWS
}
