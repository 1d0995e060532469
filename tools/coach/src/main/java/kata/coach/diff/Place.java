package kata.coach.diff;

import java.util.Comparator;
import org.apache.commons.io.FilenameUtils;

/** Where a changed line stands, in the old code or in the new. */
record Place(boolean isAfter, String path, int number) {
    static final Comparator<Place> READING_ORDER =
            Comparator.comparing(Place::path).thenComparingInt(Place::number);

    static Place of(FileDiff file, Line line) {
        return line.isAdded()
                ? new Place(true, file.pathAfter(), line.after())
                : new Place(false, file.pathBefore(), line.before());
    }

    Place plus(int lines) {
        return new Place(isAfter, path, number + lines);
    }

    String label() {
        return FilenameUtils.getName(path) + ":" + number;
    }
}
