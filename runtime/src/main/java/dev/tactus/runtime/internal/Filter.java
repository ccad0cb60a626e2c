package dev.tactus.runtime.internal;

/** An {@code instanceof} that the generated class writes, since GWT lacks {@code Class.isInstance}. */
public interface Filter {
    boolean accepts(Object value);
}
