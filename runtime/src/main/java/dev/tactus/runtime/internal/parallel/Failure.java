package dev.tactus.runtime.internal.parallel;

import org.jspecify.annotations.Nullable;

/** One throw, kept until the join. */
final class Failure {
    final ParallelSystem system;
    final @Nullable Object subject;
    final Throwable thrown;

    /** Whether just one element or change failed, and not the whole system. */
    final boolean partial;

    Failure(ParallelSystem system, @Nullable Object subject, Throwable thrown, boolean partial) {
        this.system = system;
        this.subject = subject;
        this.thrown = thrown;
        this.partial = partial;
    }
}
