package dev.tactus.race.report;

import dev.tactus.race.code.Layout;
import java.lang.StackWalker.StackFrame;
import java.nio.Buffer;
import java.security.MessageDigest;
import java.text.Format;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Calendar;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Checksum;
import org.jspecify.annotations.Nullable;

/** Chooses the fix that suits a race. */
final class Advice {
    private Advice() {}

    static String on(Conflict race, boolean severalWrite, List<Subject> others) {
        List<Class<?>> involved = new ArrayList<>();
        race.callers().libraries().forEach(frame -> involved.add(frame.getDeclaringClass()));
        Class<?> type = race.subject().target.getClass();
        involved.add(type);
        boolean entities = race.isOverEntities();
        String each = !race.isOneLoop() ? "system" : entities ? "entity" : race.isRange() ? "index" : "element";
        String afterwards =
                entities ? "in a later system." : race.isRange() ? "after the loop." : "in a @Synchronize system.";
        String defer = "the change to " + race.deferral();
        String collect = "Hand " + defer + ", or keep each result apart and collect them " + afterwards;

        if (race.subject().atomic) {
            return "Another thread can change it between the get and the set. Make the change in one call, such as "
                    + (Map.class.isAssignableFrom(type)
                            ? "merge or compute."
                            : "addAndGet, updateAndGet or compareAndSet.");
        }
        if (Layout.of(type).random) {
            return "Which " + each + " gets which random number depends on the threads. Give each " + each
                    + " a seeded generator of its own.";
        }
        StackFrame call = race.callers().callOfLibrary();
        if (call != null && Libraries.changesEngineWhenAsked(call.getDeclaringClass(), call.getMethodName())) {
            return "Asking for this changes the engine. Ask before the loop, and keep the answer in a field.";
        }
        Optional<StackFrame> iterating = race.callers().libraries().stream()
                .filter(frame -> Libraries.reusesIterators(frame.getDeclaringClass(), frame.getMethodName()))
                .reduce((inner, outer) -> outer);
        if (iterating.isPresent()) {
            return onIterators(iterating.get().getDeclaringClass());
        }
        boolean inEngine = entities && involved.stream().anyMatch(Libraries::isEngine);
        Class<?> staticOwner = race.subject().staticOwner();
        if (staticOwner != null && !inEngine) {
            return onStaticState(race, staticOwner, others, afterwards);
        }
        if (race.overlapped()) {
            return "Let " + race.systemOf(race.earlier()) + " use only a snapshot that is filled before it starts."
                    + " Copy the values: a copy of a list still shares its elements.";
        }
        Class<?> owner = call == null ? null : race.subject().privateTo(call.getDeclaringClass());
        if (owner != null && hasAny(List.of(owner), Map.class, Iterable.class, Appendable.class)) {
            owner = null;
        }
        if (inEngine || (owner != null && Libraries.isEngine(owner))) {
            return "The engine's own state is being changed, as when an entity or a component is added or removed."
                    + " Hand " + defer + ".";
        }
        if (call != null && owner != null) {
            // The game's subclass takes no mark from a library's class.
            String mark = race.subject().isInSubclassOf(owner) ? race.subject().holder() : owner.getName();
            return "This is private state of " + Libraries.nameOf(owner) + "'s " + Layout.nameOf(owner) + ", which "
                    + call.getMethodName() + " uses. Give each " + each + " its own " + Layout.nameOf(owner)
                    + ", keep one in a ThreadLocal, or hand the call to " + race.deferral() + "."
                    + (mark == null ? "" : " If it is harmless, " + ignore(mark));
        }
        if (hasAny(involved, Format.class, Calendar.class, Matcher.class, MessageDigest.class, Checksum.class)) {
            return "This object keeps working state between calls. Make one where it is used, or keep it in a"
                    + " ThreadLocal.";
        }
        if (race.subject().isInConcurrentMap()) {
            return "The map is thread-safe, but its value is not. Use the value only inside the map's compute, or hand "
                    + defer + ".";
        }
        if (race.earlier().locked() || race.later().locked()) {
            return "No lock keeps these two apart. Hold the same one for both, and not a read lock for a write, or hand "
                    + defer + ".";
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
        String twice = "Write to a second " + (type.isArray() ? "array" : "field") + ", and copy it over " + afterwards;
        if (race.subject().isGamesStatic()) {
            return "If it is filled on first use, fill it before the loop. Otherwise hand " + defer + ".";
        }
        return race.subject().isGamesField() ? twice : twice + " If it is a total that all add to, hand " + defer + ".";
    }

    static String ignore(@Nullable String name) {
        return "give the agent ignore=" + name;
    }

    private static String onIterators(Class<?> collection) {
        if (Libraries.isEngine(collection)) {
            return Libraries.nameOf(collection) + "'s " + Layout.nameOf(collection)
                    + " reuses its iterators, so a for-each loop writes to it. Loop by index, with size() and get(i).";
        }
        return "A libGDX collection reuses its iterators, so a for-each loop writes to it. Loop by index, or make an"
                + " iterator with new, such as new Array.ArrayIterator<>(array) or new ObjectMap.Entries<>(map).";
    }

    private static String onStaticState(Conflict race, Class<?> owner, List<Subject> others, String afterwards) {
        StackFrame call = race.callers().callOfLibrary();
        String detour = Libraries.detourAround(call == null ? owner : call.getDeclaringClass(), owner);
        String fields = Stream.concat(Stream.of(race.subject()), others.stream())
                .filter(subject -> subject.staticOwner() != null)
                .map(Subject::cause)
                .collect(Collectors.joining(","));
        return race.subject().name() + " is " + Libraries.nameOf(owner) + "'s own, and all threads share it. "
                + (detour == null ? "Make" : detour + ", or make") + " this call " + afterwards + " If it is harmless, "
                + ignore(fields);
    }

    private static boolean hasAny(List<Class<?>> involved, Class<?>... kinds) {
        return involved.stream().anyMatch(type -> Arrays.stream(kinds).anyMatch(kind -> kind.isAssignableFrom(type)));
    }
}
