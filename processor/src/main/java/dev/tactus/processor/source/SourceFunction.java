package dev.tactus.processor.source;

import java.util.List;
import java.util.Optional;

/** A method, constructor or top-level function. */
public interface SourceFunction extends SourceMember {
    /** The types of a function. */
    record Signature(List<SourceType> parameters, SourceType result, List<SourceType> thrown) {}

    List<SourceParameter> parameters();

    /** As declared. */
    Signature signature();

    /** With the type arguments of a receiver put in. */
    Signature signatureIn(SourceType receiver);

    boolean isConstructor();

    boolean isPrimaryConstructor();

    /** Why only Kotlin can call it rightly, such as {@code takes a value class}. */
    Optional<String> barrier();

    /** Whether it may have a barrier that the compiler does not show, so that Kotlin had better call it. */
    default boolean mayHaveBarrier() {
        return false;
    }

    boolean isAbstract();

    /** Whether it has type variables of its own. */
    boolean isGeneric();

    boolean isSuspend();

    /** Whether the compiler shows it a second time, annotations and all, as a static function of the outer class. */
    default boolean isCopiedToOuterClass() {
        return !isStatic() && has(Kotlin.JVM_STATIC);
    }

    /** Whether, among the members of a class, this one overrides the other. */
    boolean overrides(SourceFunction other, SourceClass in);

    boolean hides(SourceFunction other);

    /** Whether, among the members of a class, it has the parameters that an override of the other would have. */
    boolean matches(SourceFunction other, SourceClass in);

    /** Whether it has the shape of a record's accessor. */
    default boolean isAccessor() {
        return !isStatic()
                && parameters().isEmpty()
                && !isGeneric()
                && signature().result().kind() != SourceType.Kind.VOID;
    }
}
