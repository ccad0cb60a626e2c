package dev.tactus.processor.javac;

import com.palantir.javapoet.TypeName;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** A {@code TypeMirror}. */
final class JavacType implements SourceType {
    private final JavacCompilation compilation;
    private final Types types;
    private final TypeMirror mirror;
    private KotlinMembers.Type inKotlin = KotlinMembers.Type.UNKNOWN;
    private @Nullable Kind kind;
    private @Nullable TypeName name;
    private @Nullable JavacClass declared;
    private @Nullable List<SourceType> arguments;

    JavacType(JavacCompilation compilation, TypeMirror mirror) {
        this.compilation = compilation;
        this.types = compilation.types;
        this.mirror = mirror;
    }

    /** A type that knows where Kotlin allows null in it. */
    static SourceType declaredAs(SourceType type, KotlinMembers.Type inKotlin) {
        if (inKotlin.isUnknown()) {
            return type;
        }
        JavacType copy = new JavacType(((JavacType) type).compilation, mirror(type));
        copy.inKotlin = inKotlin;
        List<KotlinMembers.Type> parts = inKotlin.arguments();
        if (!parts.isEmpty() && parts.size() == type.arguments().size()) {
            copy.arguments = IntStream.range(0, parts.size())
                    .mapToObj(i -> declaredAs(type.arguments().get(i), parts.get(i)))
                    .toList();
        }
        return copy;
    }

    static KotlinMembers.Type marksOf(SourceType type) {
        return ((JavacType) type).inKotlin;
    }

    @Override
    public boolean isNullable() {
        return inKotlin.nullable();
    }

    static TypeMirror mirror(SourceType type) {
        return ((JavacType) type).mirror;
    }

    @Override
    public Kind kind() {
        if (kind == null) {
            kind = switch (mirror.getKind()) {
                case DECLARED -> isMissing(((DeclaredType) mirror).asElement()) ? Kind.MISSING : Kind.CLASS;
                case ERROR -> Kind.MISSING;
                case ARRAY -> Kind.ARRAY;
                case TYPEVAR, INTERSECTION -> Kind.VARIABLE;
                case WILDCARD -> Kind.WILDCARD;
                default -> mirror.getKind().isPrimitive() ? Kind.PRIMITIVE : Kind.VOID;
            };
        }
        return kind;
    }

    /** javac learns that a class file is missing only once something asks about the class. */
    private static boolean isMissing(Element element) {
        return element.getKind() == ElementKind.OTHER || element.asType().getKind() == TypeKind.ERROR;
    }

    @Override
    public TypeName name() {
        if (name == null) {
            boolean isPlainClass = kind() == Kind.CLASS && !hasClass(SourceClass::isGeneric);
            name = isPlainClass ? sourceClass().orElseThrow().className() : TypeName.get(mirror);
        }
        return name;
    }

    @Override
    public String qualifiedName() {
        JavacClass found = declared();
        return found == null ? "" : found.qualifiedName();
    }

    private @Nullable JavacClass declared() {
        if (declared == null
                && mirror instanceof DeclaredType type
                && type.asElement() instanceof TypeElement element) {
            declared = compilation.classOf(element);
        }
        return declared;
    }

    @Override
    public Optional<SourceClass> sourceClass() {
        return switch (kind()) {
            case CLASS -> Optional.ofNullable(declared());
            case VARIABLE -> erasure().sourceClass();
            default -> Optional.empty();
        };
    }

    @Override
    public List<SourceType> arguments() {
        if (arguments == null) {
            arguments = switch (kind()) {
                case CLASS -> compilation.typesOf(((DeclaredType) mirror).getTypeArguments());
                case ARRAY -> List.of(compilation.typeOf(((ArrayType) mirror).getComponentType()));
                default -> List.of();
            };
        }
        return arguments;
    }

    @Override
    public Optional<SourceType> outer() {
        return kind() == Kind.CLASS
                        && sourceClass().filter(SourceClass::isInner).isPresent()
                ? Optional.of(((DeclaredType) mirror).getEnclosingType())
                        .filter(type -> type.getKind() == TypeKind.DECLARED)
                        .map(compilation::typeOf)
                : Optional.empty();
    }

    @Override
    public List<SourceType> supertypes() {
        return switch (mirror.getKind()) {
            case DECLARED ->
                types.directSupertypes(mirror).stream()
                        .map(compilation::typeOf)
                        .map(this::marked)
                        .toList();
            case TYPEVAR -> bounds(((TypeVariable) mirror).getUpperBound());
            case WILDCARD ->
                bounds(((WildcardType) mirror).getExtendsBound()).stream()
                        .map(bound -> declaredAs(bound, inKotlin))
                        .toList();
            case INTERSECTION -> bounds(mirror);
            default -> List.of();
        };
    }

    private SourceType marked(SourceType supertype) {
        boolean anyMarks = !inKotlin.arguments().isEmpty()
                || sourceClass().filter(SourceClass::isKotlin).isPresent();
        return anyMarks ? KotlinNullability.inSupertype(supertype, this) : supertype;
    }

    private List<SourceType> bounds(@Nullable TypeMirror bound) {
        if (bound == null) {
            return List.of();
        }
        return compilation.typesOf(
                bound.getKind() == TypeKind.INTERSECTION ? ((IntersectionType) bound).getBounds() : List.of(bound));
    }

    @Override
    public Optional<SourceType> lowerBound() {
        return kind() == Kind.WILDCARD
                ? Optional.ofNullable(((WildcardType) mirror).getSuperBound()).map(compilation::typeOf)
                : Optional.empty();
    }

    @Override
    public boolean isFunctionVariable() {
        return mirror.getKind() == TypeKind.TYPEVAR
                && ((TypeVariable) mirror).asElement().getEnclosingElement() instanceof ExecutableElement;
    }

    @Override
    public SourceType erasure() {
        return compilation.typeOf(types.erasure(mirror));
    }

    @Override
    public SourceType boxed() {
        return isPrimitive()
                ? compilation.typeOf(types.boxedClass((PrimitiveType) mirror).asType())
                : this;
    }

    /** The Eclipse compiler cannot capture, so there each wildcard stands for its upper bound. */
    @Override
    public SourceType capture() {
        if (kind() != Kind.CLASS || arguments().stream().noneMatch(argument -> argument.kind() == Kind.WILDCARD)) {
            return this;
        }
        try {
            return declaredAs(compilation.typeOf(types.capture(mirror)), inKotlin);
        } catch (UnsupportedOperationException eclipse) {
            TypeMirror object =
                    compilation.elements.getTypeElement("java.lang.Object").asType();
            DeclaredType type = (DeclaredType) mirror;
            return compilation.typeOf(types.getDeclaredType(
                    (TypeElement) type.asElement(),
                    type.getTypeArguments().stream()
                            .map(argument -> argument instanceof WildcardType wildcard
                                    ? Objects.requireNonNullElse(wildcard.getExtendsBound(), object)
                                    : argument)
                            .toArray(TypeMirror[]::new)));
        }
    }

    @Override
    public boolean isSame(SourceType other) {
        return types.isSameType(mirror, mirror(other));
    }

    @Override
    public boolean isSubtypeOf(SourceType other) {
        return types.isSubtype(mirror, mirror(other));
    }

    @Override
    public boolean isAssignableTo(SourceType other) {
        return types.isAssignable(mirror, mirror(other));
    }

    @Override
    public String toString() {
        return mirror.toString();
    }
}
