package dev.tactus.runtime.internal.turn;

import org.jspecify.annotations.Nullable;

/** One throw that waits to be reported. */
public final class Failure {
    final String system;
    final @Nullable Object subject;
    final Throwable thrown;

    Failure(String system, @Nullable Object subject, Throwable thrown) {
        this.system = system;
        this.subject = subject;
        this.thrown = thrown;
    }
}
