package dev.tactus.race.record;

import org.jspecify.annotations.Nullable;

/** The thread-local values of one unit, which starts with none, as a new thread would. */
public final class UnitLocals {
    private @Nullable Value first;

    UnitLocals() {}

    /** The values that stand in for this thread's, or null if the variable is to use the thread's own. */
    public static @Nullable UnitLocals standingIn(ThreadLocal<?> variable) {
        Strand strand = Recorder.isBusy() ? Recorder.enterJdk() : null;
        if (strand == null || strand.locals == null) {
            return null;
        }
        // The JDK's subclasses count a thread's read locks, and free its native buffers when it ends.
        Class<?> type = variable.getClass();
        boolean isJdks = type.getClassLoader() == null && !type.getName().startsWith("java.lang.");
        return isJdks || type.getName().startsWith("dev.tactus.runtime.") ? null : strand.locals;
    }

    /** Whether the variable has a value. */
    public boolean has(ThreadLocal<?> variable) {
        return find(variable) != null;
    }

    /** The variable's value. */
    public @Nullable Object get(ThreadLocal<?> variable) {
        Value found = find(variable);
        return found == null ? null : found.value;
    }

    /** Gives the variable a value. */
    public void set(ThreadLocal<?> variable, @Nullable Object value) {
        Value found = find(variable);
        if (found == null) {
            found = new Value(variable, first);
            first = found;
        }
        found.value = value;
    }

    /** Takes the variable's value away. */
    public void remove(ThreadLocal<?> variable) {
        Value before = null;
        for (Value each = first; each != null; before = each, each = each.next) {
            if (each.variable != variable) {
                continue;
            }
            if (before == null) {
                first = each.next;
            } else {
                before.next = each.next;
            }
        }
    }

    void clear() {
        if (first != null) {
            first = null;
        }
    }

    private @Nullable Value find(ThreadLocal<?> variable) {
        Value each = first;
        while (each != null && each.variable != variable) {
            each = each.next;
        }
        return each;
    }

    private static final class Value {
        final Object variable;

        @Nullable
        Object value;

        @Nullable
        Value next;

        Value(Object variable, @Nullable Value next) {
            this.variable = variable;
            this.next = next;
        }
    }
}
