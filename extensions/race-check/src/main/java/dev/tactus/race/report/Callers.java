package dev.tactus.race.report;

import dev.tactus.race.code.Layout;
import dev.tactus.race.code.Role;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.lang.StackWalker.StackFrame;
import java.text.NumberFormat;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The calls that led from the start of a unit to the present access, innermost first. */
public final class Callers {
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    /** Also shows a method reference, which has no line and so no other frame. */
    private static final StackWalker THOROUGH_WALKER = StackWalker.getInstance(
            Set.of(StackWalker.Option.RETAIN_CLASS_REFERENCE, StackWalker.Option.SHOW_HIDDEN_FRAMES));

    /** What a printer writes to. The game may have its own. */
    private static final Set<String> OUTPUTS = Set.of(
            "java.io.OutputStream", "java.io.Writer", "java.util.logging.Formatter", "java.util.logging.Handler");

    private static final String CONCURRENT = "java.util.concurrent.";

    /** Parts of the JDK that keep nothing of their own, so that what they touch is their caller's. */
    private static final List<String> PASSING_ON = List.of(
            "java.io.Filter",
            "java.io.InputStream",
            "java.io.OutputStream",
            "java.io.Reader",
            "java.io.Writer",
            "java.lang.Appendable",
            "java.lang.CharSequence",
            "java.lang.Iterable",
            "java.lang.String",
            "java.lang.runtime.",
            "java.util.Objects",
            "java.util.function.",
            "java.util.random.",
            "java.util.stream.",
            "java.util.zip.Checksum",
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
            if (role == Role.OTHER_JDK && !passesOn(frame)) {
                return !callsMethodReference(frame.getDeclaringClass());
            }
        }
        return false;
    }

    /** A concurrent collection's {@code addAll} or {@code drainTo} works on the collection that it is given. */
    private static boolean passesOn(StackFrame frame) {
        return PASSING_ON.stream().anyMatch(frame.getClassName()::startsWith)
                || (frame.getClassName().startsWith(CONCURRENT)
                        && frame.getDescriptor().matches("\\(Ljava/util/(Collection|Map);.*"));
    }

    private static boolean callsMethodReference(Class<?> caller) {
        return THOROUGH_WALKER.walk(frames -> frames.dropWhile(Callers::isAgent)
                .takeWhile(frame -> frame.getDeclaringClass() != caller)
                .anyMatch(frame -> roleOf(frame) == Role.PROGRAM));
    }

    /**
     * Whether the access is part of printing, wherever a test runner or the game has sent the output. The game's code
     * that works out what to print, such as a {@code toString} or a logger's supplier, is not.
     */
    public boolean arePrinting() {
        boolean inOutput = true;
        for (StackFrame frame : inUnit) {
            Class<?> type = frame.getDeclaringClass();
            if (Layout.of(type).isGame()) {
                inOutput = isOutput(type);
            }
            if (PrintStream.class.isAssignableFrom(type)
                    || type == PrintWriter.class
                    || type.getName().equals("java.util.logging.Logger")) {
                return inOutput;
            }
        }
        return false;
    }

    private static boolean isOutput(@Nullable Class<?> type) {
        return type != null && (OUTPUTS.contains(type.getName()) || isOutput(type.getSuperclass()));
    }

    /** Whether the access is inside a number format that a library keeps, and uses in a way that is safe. */
    public boolean areInLibrarysOwnFormat() {
        return libraries().stream()
                .dropWhile(frame -> frame.getDeclaringClass() != NumberFormat.class)
                .anyMatch(frame -> Libraries.usesOwnFormat(
                        frame.getDeclaringClass(), frame.getMethodName() + frame.getDescriptor()));
    }

    /** Whether the access is a mock's, which records its calls. An answer that the game wrote is the game's. */
    public boolean areMocking() {
        return libraries().stream().anyMatch(frame -> Libraries.isMock(frame.getDeclaringClass()));
    }

    /** Whether the game itself has called the atomic or the thread-safe map that is running. */
    public boolean areGameCallingConcurrentClass() {
        return libraries().size() < inUnit.size()
                && libraries().stream()
                        .map(StackFrame::getClassName)
                        .allMatch(name ->
                                name.startsWith(CONCURRENT) || name.equals("java.util.Collections$SynchronizedMap"));
    }

    /** The method of a library that the game called, if the access is inside one. */
    @Nullable
    StackFrame callOfLibrary() {
        List<StackFrame> calls = libraries();
        StackFrame outermost = calls.isEmpty() ? null : calls.get(calls.size() - 1);
        return outermost != null && Layout.of(outermost.getDeclaringClass()).isLibrary() ? outermost : null;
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
        return Layout.of(frame.getDeclaringClass()).isWrittenByUser();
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
