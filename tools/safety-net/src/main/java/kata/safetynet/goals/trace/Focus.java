package kata.safetynet.goals.trace;

import java.util.Set;

/**
 * The classes that get a closer look than counting. That costs too much for all of them.
 *
 * @param watched their objects' calls and field reads are noted, and they can be muted
 * @param buses their methods may take an event as the last argument
 */
public record Focus(Set<String> watched, Set<String> buses) {}
