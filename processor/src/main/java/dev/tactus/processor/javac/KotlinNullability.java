package dev.tactus.processor.javac;

import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.List;

/** Carries Kotlin's marks of null through the type arguments that javac puts in, since javac drops them. */
final class KotlinNullability {
    private KotlinNullability() {}

    /** Marks {@code seen}, which javac has made of the type that a member of {@code owner} was declared with. */
    static SourceType inMember(SourceType seen, SourceType declared, SourceClass owner, SourceType receiver) {
        KotlinMembers.Type marks =
                !((JavacClass) owner).element.getTypeParameters().isEmpty()
                        ? substitute(
                                declared, receiver.viewAs(owner.qualifiedName()).orElseGet(owner::type))
                        : JavacType.marksOf(declared);
        return JavacType.declaredAs(seen, marks);
    }

    /** Marks a direct supertype of a class's type. */
    static SourceType inSupertype(SourceType seen, SourceType type) {
        return type.sourceClass().stream()
                .flatMap(declaration -> declaration.supertypes().stream())
                .filter(declared -> declared.qualifiedName().equals(seen.qualifiedName()))
                .findFirst()
                .map(declared -> JavacType.declaredAs(seen, substitute(declared, type)))
                .orElse(seen);
    }

    /** The marks of a type that is written inside the class of {@code view}. */
    private static KotlinMembers.Type substitute(SourceType written, SourceType view) {
        KotlinMembers.Type own = JavacType.marksOf(written);
        if (written.kind() == SourceType.Kind.WILDCARD && !written.supertypes().isEmpty()) {
            return substitute(written.supertypes().get(0), view);
        }
        if (written.kind() == SourceType.Kind.VARIABLE) {
            List<SourceType> variables = view.sourceClass().orElseThrow().type().arguments();
            for (int i = 0; i < view.arguments().size(); i++) {
                if (variables.get(i).isSame(written)) {
                    KotlinMembers.Type given =
                            JavacType.marksOf(view.arguments().get(i));
                    return new KotlinMembers.Type(given.name(), given.nullable() || own.nullable(), given.arguments());
                }
            }
        }
        return new KotlinMembers.Type(
                own.name(),
                own.nullable(),
                written.arguments().stream()
                        .map(argument -> substitute(argument, view))
                        .toList());
    }
}
