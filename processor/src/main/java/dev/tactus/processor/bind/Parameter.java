package dev.tactus.processor.bind;

import com.palantir.javapoet.TypeName;
import dev.tactus.ForEach;
import dev.tactus.From;
import dev.tactus.Writes;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.problem.KotlinWording;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceParameter;
import dev.tactus.processor.source.SourceType;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A parameter that needs a value.
 *
 * @param type its type as a member of the class that is called
 * @param annotations its own, and those that it keeps from the methods that its method overrides
 * @param hasDefault whether it, or a parameter that it overrides, has a default
 * @param request the call that it is a parameter of
 * @param inference that of its call, if its type has variables to infer
 */
record Parameter(
        SourceParameter element,
        SourceType type,
        List<Mirror> annotations,
        boolean hasDefault,
        CallRequest request,
        @Nullable Inference inference,
        Problems problems) {
    private static final Pattern DT = Pattern.compile("dt|delta|deltatime|deltaseconds|elapsed|seconds|tpf");

    /** With a default, these are more likely a length of time than that of the frame. */
    private static final Pattern SPAN = Pattern.compile("elapsed|seconds");

    String name() {
        return element.name();
    }

    /** Its type as generated code can write it. */
    SourceType written() {
        return inference == null ? type : type.erasure();
    }

    Optional<Mirror> from() {
        return find(From.class);
    }

    Optional<Mirror> forEach() {
        return find(ForEach.class);
    }

    Optional<Mirror> writes() {
        return find(Writes.class);
    }

    private Optional<Mirror> find(Class<? extends Annotation> annotation) {
        return annotations.isEmpty()
                ? Optional.empty()
                : annotations.stream().filter(mirror -> mirror.is(annotation)).reduce((far, near) -> near);
    }

    boolean isBare() {
        return from().isEmpty() && forEach().isEmpty();
    }

    boolean isDt() {
        return isBare()
                && (type.is(TypeName.FLOAT) || type.is(TypeName.DOUBLE) || isDuration())
                && (!hasDefault
                        || (isNamedLikeDt() && !SPAN.matcher(loosely(name())).matches()));
    }

    boolean isDuration() {
        return type.qualifiedName().equals(Kotlin.DURATION);
    }

    /** Whether it has a default, and a type that says too little of what it means for just any resource to fit. */
    boolean goesByName() {
        return hasDefault
                && isBare()
                && (type.isPlain()
                        || type.name().isBoxedPrimitive()
                        || (type.underlying().isPresent() && Kotlin.isBuiltIn(type.qualifiedName())));
    }

    /** Whether it would get a null that its Kotlin type rules out, as this value or inside it. */
    boolean refusesNullOf(SourceType given) {
        if (!element.topLevel().isKotlin()) {
            return given.isNullable() && type.isPrimitive();
        }
        return (given.isNullable() && element.refusesNull()) || KotlinNulls.leak(given, type);
    }

    /** Whether its name says that it is meant to be {@code dt}. */
    boolean isNamedLikeDt() {
        return DT.matcher(loosely(name())).matches();
    }

    /** Whether it has this name, case and underscores aside. */
    boolean isNamedLike(String other) {
        return loosely(name()).equals(loosely(other));
    }

    static String loosely(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }

    /** Java's assignment, less the unchecked conversion of raw types. {@code strictly} leaves out widening too. */
    boolean accepts(SourceType given, boolean strictly) {
        if (inference != null) {
            return inference.allows(given, type);
        }
        if (given.isPrimitive() || type.isPrimitive()) {
            return strictly ? given.boxed().isSame(type.boxed()) : given.isAssignableTo(type);
        }
        return given.isSubtypeOf(type);
    }

    /** Notes the argument that it gets, which the later parameters must agree with. */
    void take(SourceType given) {
        if (inference != null) {
            inference.accept(given, type);
        }
    }

    /** Such as {@code Movement.steer takes World world}. */
    String description() {
        String start = request.description() + " takes " + (forEach().isPresent() ? "@ForEach " : "");
        return element.topLevel().isKotlin()
                ? start + (element.hasName() ? name() + ": " : "") + KotlinWording.type(type.name())
                : start + type.label() + (element.hasName() ? " " + name() : "");
    }

    /** A value that stands for a mistake in this parameter alone. */
    Value refuse(Tag tag, String cause, String fix) {
        return refuse(tag.at(element).cause(description() + cause).fix(fix));
    }

    Value refuse(Problem problem) {
        return Value.Missing.of(description(), problem, problems);
    }
}
