package dev.tactus.processor.read;

import dev.tactus.processor.model.Site;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Finds the types that the compiler could not resolve. */
final class Resolution {
    private Resolution() {}

    /** @throws UnresolvedType unless the type and all that it is written with exist */
    static void require(TypeMirror type, Site site) {
        missingPart(type).ifPresent(part -> {
            throw new UnresolvedType(part.toString(), site);
        });
    }

    static Optional<TypeMirror> missingPart(TypeMirror type) {
        return Symbols.parts(type).filter(Resolution::isMissing).findFirst();
    }

    static boolean isMissing(TypeMirror type) {
        // javac learns that a class file is missing only once something asks about the class.
        return (type instanceof DeclaredType declared
                        && (declared.asElement().getKind() == ElementKind.OTHER
                                || declared.asElement().asType().getKind() == TypeKind.ERROR))
                || type.getKind() == TypeKind.ERROR;
    }
}
