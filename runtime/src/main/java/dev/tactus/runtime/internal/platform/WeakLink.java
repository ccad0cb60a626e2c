package dev.tactus.runtime.internal.platform;

import java.lang.ref.WeakReference;

/** Tells whether an object has been garbage collected. */
public final class WeakLink {
    private final WeakReference<Object> reference;

    public WeakLink(Object target) {
        reference = new WeakReference<>(target);
    }

    public boolean isBroken() {
        return reference.get() == null;
    }
}
