package dev.tactus.race.report;

import dev.tactus.race.code.Layout;
import java.lang.StackWalker.StackFrame;
import java.nio.Buffer;
import java.text.Format;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Calendar;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;

/** Chooses the fix that suits a race. */
final class Advice {
    private static final List<String> ENGINES =
            List.of("com.artemis.", "com.badlogic.ashley.", "com.github.quillraven.fleks.");

    private Advice() {}

    static String on(Conflict race, boolean severalWrite) {
        List<Class<?>> involved = new ArrayList<>();
        race.callers().libraries().forEach(frame -> involved.add(frame.getDeclaringClass()));
        involved.add(race.type());
        boolean entities = race.isOverEntities();
        String each = !race.isOneLoop() ? "system" : entities ? "entity" : race.isRange() ? "index" : "element";
        String afterwards =
                entities ? "in a later system." : race.isRange() ? "after the loop." : "in a @Synchronize system.";
        String defer = "the change to " + race.deferral();
        String collect = "Hand " + defer + ", or keep each result apart and collect them " + afterwards;

        if (Layout.of(race.type()).random) {
            return "Which " + each + " gets which random number depends on the threads. Give each " + each
                    + " a seeded generator of its own.";
        }
        if (race.callers().libraries().stream().anyMatch(Advice::reusesIterator)) {
            return "A libGDX collection reuses its iterators, so a for-each loop writes to it. Loop by index, or make"
                    + " an iterator with new, such as new Array.ArrayIterator<>(array).";
        }
        if (race.overlapped()) {
            return "Let " + race.systemOf(race.earlier()) + " use only a snapshot that is filled before it starts."
                    + " Copy the values: a copy of a list still shares its elements.";
        }
        if (entities && involved.stream().anyMatch(Advice::isEngines)) {
            return "The engine's own state is being changed, as when an entity or a component is added or removed."
                    + " Hand the change to defer.";
        }
        if (hasAny(involved, Format.class, Calendar.class, Matcher.class)) {
            return "This object keeps working state between calls. Make one where it is used, or keep it in a"
                    + " ThreadLocal.";
        }
        if (hasAny(involved, Buffer.class)) {
            return "Give each " + each + " a part of the buffer of its own, and get and put by index, which leaves the"
                    + " position alone.";
        }
        if (hasAny(involved, Map.class)) {
            return "A shared map is being changed. For a cache, use a ConcurrentHashMap. Otherwise hand " + defer + ".";
        }
        if (hasAny(involved, Iterable.class, Iterator.class, Appendable.class, StringJoiner.class, BitSet.class)) {
            return "A shared collection or builder is being changed. " + collect
                    + " If it is only scratch space, keep it in a ThreadLocal.";
        }
        if (race.earlier().writes() && race.later().writes()) {
            return "Each " + each + " overwrites it. If it is scratch space, use a local variable or a ThreadLocal. If"
                    + " it is a result, hand " + defer + ".";
        }
        if (!race.isOneLoop()) {
            return "Order the two with @After, which ends the section, or hand the change to Deferred.";
        }
        if (severalWrite) {
            return "Several " + (entities ? "entities" : race.isRange() ? "indices" : "elements") + " change it. "
                    + collect;
        }
        return "Write to a second " + (race.type().isArray() ? "array" : "field") + ", and copy it over " + afterwards;
    }

    private static boolean reusesIterator(StackFrame frame) {
        return frame.getClassName().startsWith("com.badlogic.gdx.utils.")
                && List.of("iterator", "entries", "keys", "values").contains(frame.getMethodName());
    }

    private static boolean isEngines(Class<?> type) {
        return ENGINES.stream().anyMatch(type.getName()::startsWith);
    }

    private static boolean hasAny(List<Class<?>> involved, Class<?>... kinds) {
        return involved.stream().anyMatch(type -> Arrays.stream(kinds).anyMatch(kind -> kind.isAssignableFrom(type)));
    }
}
