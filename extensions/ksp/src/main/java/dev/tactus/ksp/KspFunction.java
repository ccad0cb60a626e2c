package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSTypeParameter;
import com.google.devtools.ksp.symbol.Modifier;
import com.google.devtools.ksp.symbol.Origin;
import dev.tactus.processor.read.Vocabulary;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.Kotlin;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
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
                && givenName().isEmpty();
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
        if (node().getTypeParameters().stream().anyMatch(KSTypeParameter::isReified)
                || has("kotlin.jvm.JvmSynthetic")) {
            return Optional.of("is hidden from Java");
        }
        // KSP does not show @JvmSynthetic on a compiled function, and Kotlin can call it either way.
        if (node().getOrigin() == Origin.KOTLIN_LIB
                && isOpenToKotlin()
                && owner.isOpenToKotlin()
                && annotations().stream().anyMatch(each -> Vocabulary.names().contains(each.qualifiedName()))) {
            return Optional.of("may be hidden from Java");
        }
        // The name of a module is settled only when it is compiled.
        boolean nameIsKnown = !isMangled() || !isOpenToKotlin();
        return isConstructor() || (nameIsKnown && SourceVersion.isName(jvmName()))
                ? Optional.empty()
                : Optional.of("has a name that Java cannot write");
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

    @Override
    public boolean isCopiedToOuterClass() {
        return !isStatic() && has(Kotlin.JVM_STATIC);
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
