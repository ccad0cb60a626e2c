package dev.tactus.processor.read;

import dev.tactus.processor.model.Holder;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/** Recognises the resources that {@code @ForEach} can walk. */
final class Holders {
    /** How a type holds its elements, and their type as the compiler knows it. */
    record Found(Holder.Kind kind, TypeMirror element) {}

    private final Symbols symbols;
    private final PackageElement home;

    Holders(Symbols symbols, PackageElement home) {
        this.symbols = symbols;
        this.home = home;
    }

    Optional<Found> of(TypeMirror type) {
        if (type instanceof ArrayType array) {
            return Optional.of(new Found(Holder.Kind.ARRAY, array.getComponentType()));
        }
        if (type.getKind() == TypeKind.TYPEVAR) {
            return of(((TypeVariable) type).getUpperBound());
        }
        if (Symbols.isNamed(type, "dev.tactus.runtime.Population")) {
            return Optional.of(new Found(Holder.Kind.POPULATION, memberOf((DeclaredType) symbols.capture(type))));
        }
        return type.getKind() == TypeKind.DECLARED ? indexed((DeclaredType) symbols.capture(type)) : Optional.empty();
    }

    boolean isList(TypeMirror type) {
        return symbols.classOf(type)
                .filter(found -> symbols.isSubclass(found, List.class))
                .isPresent();
    }

    private TypeMirror memberOf(DeclaredType population) {
        TypeElement declaration = (TypeElement) population.asElement();
        return population.getTypeArguments().isEmpty()
                ? symbols.types.erasure(declaration.getTypeParameters().get(0).asType())
                : population.getTypeArguments().get(0);
    }

    private Optional<Found> indexed(DeclaredType type) {
        TypeElement owner = (TypeElement) type.asElement();
        List<ExecutableElement> methods = symbols.methods(owner).stream()
                .map(Method::element)
                .filter(this::isUsable)
                .filter(method -> !symbols.throwsChecked((ExecutableType) method.asType()))
                .toList();
        Optional<Holder.Kind> kind = methods.stream()
                        .anyMatch(method -> isSize(method, method.getReturnType())
                                && method.getParameters().isEmpty())
                ? Optional.of(Holder.Kind.SIZE_METHOD)
                : symbols.fields(owner).stream()
                        .filter(field -> isUsable(field) && isSize(field, field.asType()))
                        .findFirst()
                        .map(field -> Holder.Kind.SIZE_FIELD);
        return kind.flatMap(found -> methods.stream()
                .filter(Holders::isGet)
                .findFirst()
                .map(get -> new Found(found, ((ExecutableType) symbols.types.asMemberOf(type, get)).getReturnType())));
    }

    private boolean isUsable(Element member) {
        return !Symbols.isStatic(member) && Access.allows(member, home);
    }

    private static boolean isSize(Element member, TypeMirror type) {
        return member.getSimpleName().contentEquals("size") && type.getKind() == TypeKind.INT;
    }

    private static boolean isGet(ExecutableElement method) {
        return method.getSimpleName().contentEquals("get")
                && method.getParameters().size() == 1
                && method.getParameters().get(0).asType().getKind() == TypeKind.INT
                && method.getReturnType().getKind() != TypeKind.VOID;
    }
}
