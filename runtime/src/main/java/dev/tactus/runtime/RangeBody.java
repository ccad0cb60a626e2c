package dev.tactus.runtime;

/** The body of a {@link Workers#forRange} loop. */
@FunctionalInterface
public interface RangeBody {
    /** Does the work of one index, perhaps at the same time as that of others. */
    void run(int index);
}
