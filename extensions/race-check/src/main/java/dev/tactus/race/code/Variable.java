package dev.tactus.race.code;

import dev.tactus.race.jit.ForceInline;
import dev.tactus.race.jit.Stable;
import java.lang.ref.WeakReference;
import java.lang.reflect.Modifier;
import java.util.Objects;

/** A field, with the place that it has in the shadow of an object. A static field is shadowed by itself. */
public final class Variable {
    /** Stands for a field that cannot race, such as an interface's. */
    static final Variable CONSTANT =
            new Variable(Object.class, 0, new DeclaredField("", "", Modifier.FINAL, false), false, false);

    /** Weak, since sites outlive their classes. */
    private final WeakReference<Class<?>> owner;

    private final String name;

    /** Its slot plus one, or -1 if it is not watched: the JIT takes no zero for a constant. */
    @Stable
    private final int place;

    /** Whether it is marked, or its class is. */
    public final boolean shared;

    /** Whether it is declared volatile. */
    public final boolean isVolatile;

    /** Whether it is declared static. */
    public final boolean isStatic;

    /** Whether it is declared public. */
    public final boolean isPublic;

    /** Whether two writes are harmless as long as no unit reads it. */
    public final boolean isMemo;

    /** Whether the game declares it, so that its name means something to the user. */
    public final boolean inGame;

    Variable(Class<?> owner, int slot, DeclaredField field, boolean classIsShared, boolean inGame) {
        this.owner = new WeakReference<>(owner);
        this.isStatic = Modifier.isStatic(field.modifiers);
        this.isPublic = Modifier.isPublic(field.modifiers);
        this.isMemo = field.memo;
        this.name = field.name;
        this.shared = field.shared || classIsShared;
        this.place = field.mutable && !shared ? (isStatic ? 0 : slot) + 1 : -1;
        this.isVolatile = Modifier.isVolatile(field.modifiers);
        this.inGame = inGame;
    }

    /** Whether its accesses are recorded. */
    @ForceInline
    public boolean isWatched() {
        return place > 0;
    }

    /** Its index among the watched fields of its object. */
    @ForceInline
    public int slot() {
        return place - 1;
    }

    /** Its name in a report, such as {@code Boid.x}. Users know an {@code ArrayList}, and not its superclasses. */
    public String labelIn(Class<?> holder) {
        boolean isJdks = Role.of(holder) == Role.WATCHED_JDK;
        return Layout.nameOf(isJdks ? holder : declaringClass()) + "." + name;
    }

    /** Its name with that of its class and package. */
    public String fullName() {
        return declaringClass().getName() + "." + name;
    }

    /** The class that declares it. */
    public Class<?> declaringClass() {
        return Objects.requireNonNull(owner.get());
    }
}
