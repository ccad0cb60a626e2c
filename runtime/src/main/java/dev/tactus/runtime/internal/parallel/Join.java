package dev.tactus.runtime.internal.parallel;

import dev.tactus.ErrorPolicy;
import dev.tactus.runtime.internal.flow.Failures;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the driving thread does once some systems have all run: it settles their changes, and then their failures. */
final class Join {
    private final Failures policy;
    private final @Nullable DeferredQueue deferred;
    private final ParallelSystem[] systems;

    Join(Failures policy, @Nullable DeferredQueue deferred, ParallelSystem... systems) {
        this.policy = policy;
        this.deferred = deferred;
        this.systems = systems;
    }

    /** Empties the chunks before it calls any user code, which may run the same systems again. */
    void settle() {
        List<Failure> failures = null;
        for (ParallelSystem system : systems) {
            failures = system.finish(failures);
        }
        if (failures != null) {
            for (Failure failure : failures) {
                failure.system.failed |= spoilsClass(failure);
            }
        }
        int mark = deferred == null ? 0 : deferred.mark();
        for (ParallelSystem system : systems) {
            system.release(failures != null && isSpoiled(system.className, failures));
            if (deferred != null) {
                deferred.attribute(mark, system);
            }
        }
        if (deferred != null) {
            failures = deferred.applyEach(mark, failures);
        }
        if (failures != null) {
            raise(failures);
        }
    }

    private boolean spoilsClass(Failure failure) {
        return !failure.partial || !policy.catches(failure.thrown);
    }

    private boolean isSpoiled(String className, List<Failure> failures) {
        for (Failure failure : failures) {
            if (spoilsClass(failure) && failure.system.className.equals(className)) {
                return true;
            }
        }
        return false;
    }

    /** Reports each failure that the policy catches, up to the first that it does not, which suppresses the rest. */
    private void raise(List<Failure> failures) {
        for (int i = 0; i < failures.size(); i++) {
            Failure failure = failures.get(i);
            if (policy.policy() == ErrorPolicy.DISABLE && policy.catches(failure.thrown)) {
                absorbLaterOfSameSystem(failures, i);
            }
            try {
                policy.report(failure.system.name, failure.subject, failure.thrown);
            } catch (RuntimeException | Error e) {
                for (Failure later : failures.subList(i + 1, failures.size())) {
                    Failures.first(e, later.thrown);
                }
                throw e;
            }
        }
    }

    private void absorbLaterOfSameSystem(List<Failure> failures, int index) {
        Failure first = failures.get(index);
        int kept = index + 1;
        for (int i = kept; i < failures.size(); i++) {
            Failure later = failures.get(i);
            if (later.system == first.system && policy.catches(later.thrown)) {
                Failures.first(first.thrown, later.thrown);
            } else {
                failures.set(kept++, later);
            }
        }
        failures.subList(kept, failures.size()).clear();
    }
}
