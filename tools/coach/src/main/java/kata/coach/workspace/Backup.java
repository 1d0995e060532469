package kata.coach.workspace;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import kata.safetynet.Game;

/** An earlier state of a workspace, in a zip file. */
public record Backup(Path file, Label label) {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneId.systemDefault());

    /**
     * What is known of that state.
     *
     * @param time when it was saved, in ISO 8601
     * @param reason as in "before the jump to step 3"
     * @param playedTheSame the games that a check found unchanged, if a check saved it
     */
    public record Label(String time, String reason, List<Game> playedTheSame) {
        static Label now(String reason, List<Game> playedTheSame) {
            return new Label(Instant.now().toString(), reason, playedTheSame);
        }
    }

    /** Its local time and its reason. */
    public String describe() {
        return TIME.format(Instant.parse(label.time())) + ", " + label.reason();
    }
}
