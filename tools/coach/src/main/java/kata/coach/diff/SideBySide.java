package kata.coach.diff;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import kata.coach.diff.Syntax.Token;

/** Lays one file of a diff out in rows: before beside after, or the whole width for a new or deleted file. */
final class SideBySide {
    private static final Cell NOTHING = new Cell("nothing", "", "", List.of(), "", "", "");

    private final Diff diff;
    private final FileDiff file;
    private final String slide;
    private final List<List<Token>> tokensBefore;
    private final List<List<Token>> tokensAfter;

    /** The slide's id keeps this file's anchors apart from those of the same file in another move. */
    SideBySide(Diff diff, FileDiff file, String slide) {
        this.diff = diff;
        this.file = file;
        this.slide = slide;
        this.tokensBefore = tokensWithout(Line::isAdded);
        this.tokensAfter = tokensWithout(Line::isRemoved);
    }

    List<Row> rows(List<Line> hunk) {
        if (!file.isTwoSided()) {
            return hunk.stream()
                    .map(line -> line.isAdded() ? after(line) : before(line))
                    .map(cell -> new Row(List.of(cell)))
                    .toList();
        }
        var rows = new ArrayList<Row>();
        var left = new ArrayList<Cell>();
        var right = new ArrayList<Cell>();
        for (Line line : hunk) {
            if (!line.isChanged()) {
                flush(left, right, rows);
            }
            if (!line.isAdded()) {
                left.add(before(line));
            }
            if (!line.isRemoved()) {
                right.add(after(line));
            }
        }
        flush(left, right, rows);
        return rows;
    }

    /** Pairs off the waiting cells, and pads the shorter side. */
    private static void flush(List<Cell> left, List<Cell> right, List<Row> rows) {
        for (int i = 0; i < Math.max(left.size(), right.size()); i++) {
            rows.add(row(i < left.size() ? left.get(i) : NOTHING, i < right.size() ? right.get(i) : NOTHING));
        }
        left.clear();
        right.clear();
    }

    /** Where a line was edited rather than rewritten, the edit is stressed. */
    private static Row row(Cell left, Cell right) {
        if (!left.sign().equals(Kind.REMOVED.sign()) || !right.sign().equals(Kind.ADDED.sign())) {
            return new Row(List.of(left, right));
        }
        List<AbstractDelta<Token>> edits =
                DiffUtils.diff(left.tokens(), right.tokens()).getDeltas();
        int edited = edits.stream()
                .mapToInt(edit -> weight(edit.getSource().getLines()))
                .sum();
        if (edited * 2 > weight(left.tokens())) {
            return new Row(List.of(left, right));
        }
        return new Row(List.of(
                left.stressing(edits.stream().map(AbstractDelta::getSource).toList()),
                right.stressing(edits.stream().map(AbstractDelta::getTarget).toList())));
    }

    private static int weight(List<Token> tokens) {
        return tokens.stream().mapToInt(token -> Line.weight(token.text())).sum();
    }

    private Cell before(Line line) {
        return cell(line, line.before(), tokensBefore);
    }

    private Cell after(Line line) {
        return cell(line, line.after(), tokensAfter);
    }

    private Cell cell(Line line, int number, List<List<Token>> tokens) {
        Kind kind = diff.kindOf(file, line);
        Optional<MovedCode.Link> link = diff.runStartingAt(file, line);
        return new Cell(
                kind.name().toLowerCase(Locale.ROOT),
                Integer.toString(number),
                kind.sign(),
                tokens.get(number - 1),
                link.map(MovedCode.Link::note).orElse(""),
                link.map(start -> anchor(Place.of(file, line))).orElse(""),
                link.map(start -> anchor(start.twin())).orElse(""));
    }

    private String anchor(Place place) {
        return slide + (place.isAfter() ? "/after/" : "/before/") + place.path() + ":" + place.number();
    }

    private List<List<Token>> tokensWithout(Predicate<Line> absent) {
        return Syntax.tokensByLine(
                file.lines().stream().filter(absent.negate()).map(Line::text).collect(Collectors.joining("\n")));
    }

    record Row(List<Cell> cells) {}

    /** One side of a row. The first line of a moved run has a note, which links its anchor to its twin's. */
    record Cell(String kind, String number, String sign, List<Token> tokens, String note, String anchor, String twin) {
        Cell stressing(List<Chunk<Token>> chunks) {
            var stressed = new ArrayList<>(tokens);
            for (Chunk<Token> chunk : chunks) {
                stressed.subList(chunk.getPosition(), chunk.getPosition() + chunk.size())
                        .replaceAll(Token::stressed);
            }
            return new Cell(kind, number, sign, stressed, note, anchor, twin);
        }
    }
}
