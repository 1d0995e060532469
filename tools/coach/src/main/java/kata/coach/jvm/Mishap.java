package kata.coach.jvm;

import java.util.List;

/**
 * Why a job gave no result.
 *
 * @param detail what happened and what to look for, as whole sentences
 * @param trace the learner's own stack frames at that moment, innermost first; may be empty
 */
public record Mishap(Kind kind, String detail, List<String> trace) {
    /** What stopped the job. */
    public enum Kind {
        TIMED_OUT,
        EXITED,
        OUT_OF_MEMORY,
        FLOODED,
        CRASHED
    }

    static Mishap looped(Limits limits, List<String> trace) {
        return new Mishap(
                Kind.TIMED_OUT,
                "It was still running after " + limits.seconds() + " seconds. Look for a loop that never ends.",
                trace);
    }

    static Mishap waited(Limits limits, List<String> trace) {
        return new Mishap(
                Kind.TIMED_OUT,
                "It was still waiting after " + limits.seconds() + " seconds. Look for a sleep, a wait or a deadlock.",
                trace);
    }

    static Mishap exited(List<String> trace) {
        return new Mishap(Kind.EXITED, "It ended the whole program, as System.exit does. Take that call out.", trace);
    }

    static Mishap outOfMemory(Limits limits) {
        return new Mishap(
                Kind.OUT_OF_MEMORY,
                "It needed more than " + limits.memoryMegabytes()
                        + " MB of memory. Look for a huge array, or a list that only ever grows.",
                List.of());
    }

    static Mishap tooManyThreads(int limit, List<String> trace) {
        return new Mishap(
                Kind.OUT_OF_MEMORY, "It started more than " + limit + " threads. The games need none.", trace);
    }

    static Mishap flooded(Limits limits, List<String> trace) {
        return new Mishap(
                Kind.FLOODED,
                "It printed more than " + limits.outputMegabytes() + " MB. Look for a print inside a loop.",
                trace);
    }

    static Mishap crashed(String cause, List<String> trace) {
        return new Mishap(Kind.CRASHED, "It stopped without a result: " + cause, trace);
    }

    /** What happened, then where. */
    public String describe() {
        return detail + LearnerFrames.describe(trace);
    }
}
