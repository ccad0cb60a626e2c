package dev.tactus.runtime.internal.platform;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;

/** Tells whether an object has been garbage collected. */
public final class WeakLink {
    private final WeakReference<Object> reference;

    public WeakLink(Object target) {
        reference = new WeakReference<>(target);
    }

    /** A map that keeps no class alive, so that a plug-in can be unloaded. */
    public static <V> Map<Class<?>, V> classMap() {
        return new WeakHashMap<>();
    }

    public boolean isBroken() {
        return reference.get() == null;
    }
}
