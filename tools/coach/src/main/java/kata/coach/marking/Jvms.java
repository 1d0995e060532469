package kata.coach.marking;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import kata.coach.check.Checker;
import kata.coach.course.SourceTree;
import kata.coach.jvm.ChildJvm;
import kata.coach.screen.Screen;
import kata.coach.screen.Screening;

/** The child JVMs of one marking run: one for the screen, and one for each thread that runs code. Thread-safe. */
public final class Jvms implements AutoCloseable {
    private final ChildJvm screening = new ChildJvm();
    private final Queue<Checker> warm = new ConcurrentLinkedQueue<>();

    Screening screen(SourceTree sources) {
        return Screen.inspect(sources, screening);
    }

    /**
     * A warm JVM takes half the time of a new one, but an earlier student's code may have left something behind in
     * it. So work that fails there is judged again in a JVM of its own, and only that verdict counts.
     */
    List<Attempt> judge(Function<Checker, List<Attempt>> work) {
        Checker used = warm.poll();
        if (used != null) {
            List<Attempt> attempts = run(work, used);
            if (attempts.stream().allMatch(Attempt::earns)) {
                warm.add(used);
                return attempts;
            }
            used.close();
        }
        Checker fresh = Checker.forThroughput();
        List<Attempt> attempts = run(work, fresh);
        warm.add(fresh);
        return attempts;
    }

    private static List<Attempt> run(Function<Checker, List<Attempt>> work, Checker checker) {
        try {
            return work.apply(checker);
        } catch (RuntimeException trouble) {
            checker.close();
            throw trouble;
        }
    }

    @Override
    public void close() {
        screening.close();
        warm.forEach(Checker::close);
    }
}
