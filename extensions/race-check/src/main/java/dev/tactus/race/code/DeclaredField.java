package dev.tactus.race.code;

import java.lang.reflect.Modifier;
import java.util.Set;

/** A field as its class declares it. */
public final class DeclaredField {
    private static final int SYNTHETIC = 0x1000;

    /** What the JDK works out on first use, where any thread would get the same answer. */
    private static final Set<String> JDK_CACHES = Set.of(
            "cdate",
            "descendingKeySet",
            "descendingMap",
            "descendingMapView",
            "entrySet",
            "entrySetView",
            "keySet",
            "navigableKeySet",
            "navigableKeySetView",
            "reversedView",
            "toStringCache",
            "values",
            "zeroLengthElementArray");

    /** The same, where other classes use the field's name for real state. */
    private static final Set<String> JDK_CACHES_BY_CLASS = Set.of(
            "java/awt/Polygon.bounds", "java/awt/geom/AffineTransform.state", "java/awt/geom/AffineTransform.type");

    /** Every call writes these, and only the mode {@code LOOP_RANDOM} reads them. */
    private static final Set<String> MEMOS = Set.of(
            "com/badlogic/gdx/graphics/g2d/Animation.lastFrameNumber",
            "com/badlogic/gdx/graphics/g2d/Animation.lastStateTime");

    /** The field's name. */
    public final String name;

    /** Whether the field itself is marked, and not only its class or package. */
    public final boolean shared;

    /** Whether accesses of the field itself can race. */
    public final boolean mutable;

    final int modifiers;
    final boolean memo;

    /** Takes the internal name of the declaring class. */
    public DeclaredField(String owner, String name, int modifiers, boolean annotated) {
        this.name = name;
        this.modifiers = modifiers;
        shared = annotated || Marks.names(owner + "." + name);
        memo = MEMOS.contains(owner + "." + name);
        mutable = owner.startsWith("java/")
                ? isMutableInJdk(owner, name, modifiers)
                : (modifiers & (Modifier.FINAL | SYNTHETIC)) == 0;
    }

    private static boolean isMutableInJdk(String owner, String name, int modifiers) {
        if (owner.equals("java/util/Random") && name.equals("seed")) {
            // It is a final AtomicLong, but each draw is recorded as a write to it.
            return true;
        }
        return (modifiers & (Modifier.FINAL | Modifier.STATIC)) == 0
                && !JDK_CACHES.contains(name)
                && !JDK_CACHES_BY_CLASS.contains(owner + "." + name)
                && !owner.equals("java/util/TreeMap$NavigableSubMap$EntrySetView");
    }
}
