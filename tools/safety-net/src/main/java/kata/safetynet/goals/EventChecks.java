package kata.safetynet.goals;

import static kata.safetynet.goals.Vocabulary.are;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import kata.safetynet.goals.Rehearsal.Phase;

/** An event is whatever the bus is seen to carry, so it needs no particular name, package or supertype. */
final class EventChecks {
    private EventChecks() {}

    static List<Finding> eventsAreImmutable(Subject subject) {
        List<JavaClass> events = eventsOf(subject);
        if (events.isEmpty()) {
            return List.of(subject.places().at(Role.EVENT_BUS, "EventBus carries no event of the game's own classes"));
        }
        return events.stream()
                .flatMap(event -> Mutability.reason(event).stream()
                        .map(reason -> "The event " + Places.nameOf(event) + " can change: " + reason)
                        .map(message -> subject.places().at(event, message)))
                .toList();
    }

    private static List<JavaClass> eventsOf(Subject subject) {
        Set<String> carried = subject.rehearsal()
                .during(Phase.PLAYING, Phase.AI_THINKING, Phase.PAUSED, Phase.OVER)
                .carried();
        List<JavaClass> plumbing = plumbingOf(subject);
        return subject.classes().stream()
                .filter(type -> carried.contains(type.getName()))
                .filter(type -> plumbing.stream().noneMatch(part -> type.isAssignableTo(part.getName())))
                .sorted(Comparator.comparing(JavaClass::getName))
                .toList();
    }

    /** Listeners and subscriptions are handed to the bus too. Unlike events, it commands those or makes them. */
    private static List<JavaClass> plumbingOf(Subject subject) {
        return subject.classes().that(are(Role.EVENT_BUS)).stream()
                .flatMap(bus -> bus.getCodeUnitAccessesFromSelf().stream())
                .filter(call -> call.getTarget().getRawReturnType().isEquivalentTo(void.class))
                .map(JavaCodeUnitAccess::getTargetOwner)
                .filter(type -> !type.isEquivalentTo(Object.class))
                .toList();
    }
}
