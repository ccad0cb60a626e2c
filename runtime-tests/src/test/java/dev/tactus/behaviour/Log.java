package dev.tactus.behaviour;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tactus.Shared;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.function.Executable;

/** What happened, in order. Any thread may add to it. */
@Shared
public final class Log {
    private final List<Object> entries = new ArrayList<>();

    public synchronized void add(Object entry) {
        entries.add(entry);
    }

    public Runnable adds(Object entry) {
        return () -> add(entry);
    }

    /** Runs code that must throw, and adds an entry like {@code "IllegalStateException: stuck"}. */
    public Throwable addThrownBy(Executable code) {
        Throwable thrown = assertThrows(Throwable.class, code);
        add(thrown.getClass().getSimpleName() + ": " + thrown.getMessage());
        return thrown;
    }

    /** An error handler, whose entries read like {@code "Game.move on 3: stuck"}. */
    public void report(String system, Object subject, Exception exception) {
        String name = system.replaceFirst("dev\\.tactus\\.behaviour\\.\\w+\\.(\\w+Test\\.)?", "");
        add(name + (subject == null ? "" : " on " + subject) + ": " + exception.getMessage());
    }

    public synchronized List<Object> entries() {
        return new ArrayList<>(entries);
    }

    /** Returns the entries, and forgets them. */
    public synchronized List<Object> take() {
        List<Object> taken = entries();
        entries.clear();
        return taken;
    }

    /** Asserts that just these were added since the last look, in this order. */
    public void expect(Object... expected) {
        assertThat(take()).containsExactlyElementsIn(expected).inOrder();
    }
}
