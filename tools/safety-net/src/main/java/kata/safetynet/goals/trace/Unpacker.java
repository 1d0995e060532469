package kata.safetynet.goals.trace;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the collections in an event, however deep they lie in objects of the game's own classes. */
final class Unpacker {
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Cargo> found = new ArrayList<>();

    private Unpacker() {}

    static List<Cargo> cargoOf(Object event) {
        Unpacker unpacker = new Unpacker();
        unpacker.openFields(event);
        return unpacker.found;
    }

    private void openFields(Object holder) {
        for (Class<?> type = holder.getClass(); isTheGames(type); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive()) {
                    open(read(field, holder), holder, field);
                }
            }
        }
    }

    private void open(@Nullable Object value, Object holder, Field field) {
        if (value == null || value instanceof Enum<?> || !seen.add(value)) {
            return;
        }
        if (value instanceof Optional<?> optional) {
            open(optional.orElse(null), holder, field);
        } else if (value instanceof Collection<?> || value instanceof Map<?, ?>) {
            found.add(new Cargo(holder, field, value));
            Cargo.contentsOf(value).forEach(element -> open(element, holder, field));
        } else {
            openFields(value);
        }
    }

    /** A lambda's class is hidden. It is a listener, and would lead to the whole game. */
    private static boolean isTheGames(Class<?> type) {
        return type.getClassLoader() instanceof TracingLoader && !type.isHidden();
    }

    private static @Nullable Object read(Field field, Object holder) {
        try {
            field.setAccessible(true);
            return field.get(holder);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
