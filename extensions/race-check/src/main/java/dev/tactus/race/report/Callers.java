package dev.tactus.race.report;

import dev.tactus.race.code.Layout;
import dev.tactus.race.code.Role;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.lang.StackWalker.StackFrame;
import java.util.List;

/** The calls that led from the start of a unit to the present access, innermost first. */
public final class Callers {
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    /** Parts of the JDK that keep nothing of their own, so that what they touch is their caller's. */
    private static final List<String> PASSING_ON = List.of(
            "java.lang.Appendable",
            "java.lang.CharSequence",
            "java.lang.Iterable",
            "java.lang.String",
            "java.lang.runtime.",
            "java.util.Objects",
            "java.util.function.",
            "java.util.random.",
            "java.util.stream.",
            "jdk.internal.util.");

    private final List<StackFrame> all;
    private final List<StackFrame> inUnit;

    /** Looks at the stack of this thread. */
    public Callers() {
        all = WALKER.walk(frames -> frames.dropWhile(Callers::isAgent).toList());
        inUnit = all.stream().takeWhile(frame -> roleOf(frame) != Role.TACTUS).toList();
    }

    private static boolean isAgent(StackFrame frame) {
        return frame.getDeclaringClass().getModule().equals(Callers.class.getModule());
    }

    private static Role roleOf(StackFrame frame) {
        return Role.of(frame.getDeclaringClass());
    }

    /**
     * Whether the access is to something that the JDK keeps for itself and guards in ways that are not watched: a table
     * of locales, linked methods or loggers, or the queue inside an executor.
     */
    public boolean areJdkAtWork() {
        for (StackFrame frame : inUnit) {
            Role role = roleOf(frame);
            if (role == Role.PROGRAM) {
                return false;
            }
            if (role == Role.OTHER_JDK && PASSING_ON.stream().noneMatch(frame.getClassName()::startsWith)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the access is part of printing, wherever a test runner or the game has sent the output. */
    public boolean arePrinting() {
        for (StackFrame frame : inUnit) {
            Class<?> type = frame.getDeclaringClass();
            if (frame.getMethodName().equals("toString") && Layout.of(type).isGame()) {
                return false;
            }
            if (PrintStream.class.isAssignableFrom(type)
                    || type == PrintWriter.class
                    || type.getName().equals("java.util.logging.Logger")) {
                return true;
            }
        }
        return false;
    }

    /** Whether the innermost loop is that of an engine's {@code ParallelIteratingSystem}. */
    boolean areInEntityLoop() {
        return all.stream()
                .filter(frame -> roleOf(frame) == Role.TACTUS)
                .map(StackFrame::getClassName)
                .takeWhile(name -> !name.startsWith("dev.tactus.runtime.internal.pool."))
                .anyMatch(name -> name.endsWith(".ParallelIteratingSystem"));
    }

    /** The game's method that Tactus called, which names a loop or a serial system. */
    String entry() {
        for (int i = inUnit.size() - 1; i >= 0; i--) {
            if (isWrittenByUser(inUnit.get(i))) {
                return nameOf(inUnit.get(i));
            }
        }
        return all.stream()
                .filter(Callers::isWrittenByUser)
                .findFirst()
                .map(Callers::nameOf)
                .orElse("The frame");
    }

    private static boolean isWrittenByUser(StackFrame frame) {
        Class<?> type = frame.getDeclaringClass();
        Class<?> parent = type.getNestHost().getSuperclass();
        boolean generated = parent != null && parent.getName().startsWith("dev.tactus.runtime.internal.");
        return !generated && Layout.of(type).isGame();
    }

    /** A lambda goes by the method that holds it: javac calls it lambda$step$0, and kotlinc step$lambda$0. */
    private static String nameOf(StackFrame frame) {
        String method = frame.getMethodName().replaceFirst("^lambda\\$", "").replaceFirst("(?<=.)\\$.*", "");
        String type = frame.getClassName().substring(frame.getClassName().lastIndexOf('.') + 1);
        return type.replace('$', '.') + "." + method;
    }

    /** The calls in libraries and the JDK between the game's last call and the access, innermost first. */
    List<StackFrame> libraries() {
        return inUnit.stream()
                .takeWhile(frame -> !Layout.of(frame.getDeclaringClass()).isGame())
                .toList();
    }

    StackTraceElement[] trace() {
        return all.stream().map(StackFrame::toStackTraceElement).toArray(StackTraceElement[]::new);
    }
}
