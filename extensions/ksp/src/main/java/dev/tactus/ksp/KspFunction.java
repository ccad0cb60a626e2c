package dev.tactus.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSTypeParameter;
import com.google.devtools.ksp.symbol.Modifier;
import com.google.devtools.ksp.symbol.Origin;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceAnnotation;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A method or constructor, with Java's rules for what it overrides. */
abstract class KspFunction extends KspDeclaration implements SourceFunction {
    private final SourceClass owner;

    KspFunction(SourceClass owner) {
        super(((KspDeclaration) owner).compilation);
        this.owner = owner;
    }

    @Override
    abstract KSDeclaration node();

    /** The name that KSP works out for its method. */
    abstract @Nullable String compiledName();

    /** What its {@code throws} or {@code @Throws} names. */
    abstract Stream<KSType> declaredExceptions();

    /** KSP fails if it is asked what a compiled top-level function throws, so a call from Java must expect anything. */
    final List<SourceType> thrown(TypeMapper types) {
        if (owner.isFile() && !Nodes.isInSource(node())) {
            return mayHaveBarrier() ? List.of() : List.of(compilation.jdk("java.lang.Exception"));
        }
        return declaredExceptions().<SourceType>map(types::argument).toList();
    }

    @Override
    public Optional<String> concealment() {
        return valueOf("kotlin.Deprecated", "level")
                .filter(new SourceAnnotation.Constant("HIDDEN")::equals)
                .map(unused -> "Take DeprecationLevel.HIDDEN off it.");
    }

    @Override
    public Optional<Declaration> enclosing() {
        return Optional.of(owner);
    }

    private Optional<String> givenName() {
        return valueOf("kotlin.jvm.JvmName", "name").map(String::valueOf);
    }

    /** Whether Kotlin adds the name of its module to it. */
    private boolean isMangled() {
        return !isConstructor()
                && owner instanceof KspClass
                && declaredVisibility() == com.google.devtools.ksp.symbol.Visibility.INTERNAL
                && givenName().isEmpty()
                && !has("kotlin.PublishedApi");
    }

    @Override
    public String jvmName() {
        return isMangled()
                ? Objects.requireNonNullElse(compiledName(), name())
                : givenName().orElse(name());
    }

    @Override
    public Optional<String> barrier() {
        if (!owner.isKotlin()) {
            return Optional.empty();
        }
        Signature signature = signature();
        if (Stream.concat(signature.parameters().stream(), Stream.of(signature.result(), owner.type()))
                .anyMatch(type -> type.underlying().isPresent())) {
            return Optional.of("uses a value class");
        }
        if (node().getTypeParameters().stream().anyMatch(KSTypeParameter::isReified) || has(Kotlin.JVM_SYNTHETIC)) {
            return Optional.of("is hidden from Java");
        }
        if (isConstructor()) {
            return Optional.empty();
        }
        // The name of a module is settled only when it is compiled.
        return isMangled() && isOpenToKotlin() ? Optional.of("is internal") : Kotlin.barrierOfName(jvmName());
    }

    /** KSP does not show {@code @JvmSynthetic} on a compiled function. What an engine has for overriding never has it. */
    @Override
    public boolean mayHaveBarrier() {
        return node().getOrigin() == Origin.KOTLIN_LIB
                && !isConstructor()
                && isOpenToKotlin()
                && (!UtilsKt.isOpen(node())
                        || owner.isFinal()
                        || annotations().stream()
                                .anyMatch(each -> Annotations.names().contains(each.qualifiedName())));
    }

    @Override
    public Signature signatureIn(SourceType receiver) {
        if (isStatic()) {
            return signature();
        }
        Function<SourceType, SourceType> seen =
                type -> Subtyping.asMemberOf((JavaType) receiver, owner, (JavaType) type);
        return new Signature(
                signature().parameters().stream().map(seen).toList(),
                seen.apply(signature().result()),
                signature().thrown().stream().map(seen).toList());
    }

    /** Whether {@code @JvmStatic} makes it static where it stands, as it does in an object that is no companion. */
    final boolean isStaticInObject() {
        return owner instanceof KspClass type
                && type.isObject()
                && !type.declaration.isCompanionObject()
                && has(Kotlin.JVM_STATIC);
    }

    @Override
    public boolean overrides(SourceFunction other, SourceClass in) {
        boolean implementsFor =
                !isAbstract() && (other.isAbstract() || other.owner().isInterface());
        return !isStatic()
                && !other.isStatic()
                && canReplace(other)
                && (isBelow(other) || (implementsFor && !Subtyping.inherits(other.owner(), owner)))
                && matches(other, isBelow(other) ? owner : in);
    }

    @Override
    public boolean hides(SourceFunction other) {
        return isStatic() && canReplace(other) && isBelow(other) && matches(other, owner);
    }

    private boolean isBelow(SourceFunction other) {
        return !owner.equals(other.owner()) && Subtyping.inherits(owner, other.owner());
    }

    private boolean canReplace(SourceFunction other) {
        return name().equals(other.name())
                && switch (((KspFunction) other).declaredVisibility()) {
                    case PUBLIC, PROTECTED, INTERNAL -> true;
                    case JAVA_PACKAGE ->
                        owner.packageName().equals(other.owner().packageName());
                    case PRIVATE, LOCAL -> false;
                };
    }

    @Override
    public boolean matches(SourceFunction other, SourceClass in) {
        List<SourceType> mine = signatureIn(in.type()).parameters();
        List<SourceType> theirs = other.signatureIn(in.type()).parameters();
        // Kotlin's Int overrides a type variable that stands for Integer.
        boolean boxes = owner.isKotlin() && Nodes.is(node(), Modifier.OVERRIDE);
        return mine.size() == theirs.size()
                && IntStream.range(0, mine.size()).allMatch(i -> {
                    SourceType wanted = theirs.get(i).erasure();
                    return mine.get(i).erasure().isSame(wanted)
                            || (boxes && mine.get(i).boxed().isSame(wanted));
                });
    }
}
