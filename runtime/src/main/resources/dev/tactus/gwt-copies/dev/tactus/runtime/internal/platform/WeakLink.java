package dev.tactus.runtime.internal.platform;

import java.util.HashMap;
import java.util.Map;

/** GWT's copy, since it has no {@code WeakReference}. In a browser without {@code WeakRef}, the link never breaks. */
public final class WeakLink {
    private final Object reference;

    public WeakLink(Object target) {
        reference = refer(target);
    }

    public static <V> Map<Class<?>, V> classMap() {
        return new HashMap<>();
    }

    public boolean isBroken() {
        return reference != null && isEmpty(reference);
    }

    private static native Object refer(Object target) /*-{
        return typeof WeakRef === "undefined" ? null : new WeakRef(target);
    }-*/;

    private static native boolean isEmpty(Object reference) /*-{
        return !reference.deref();
    }-*/;
}
