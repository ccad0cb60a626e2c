package dev.tactus.processor.read;

import dev.tactus.ForEach;
import dev.tactus.From;
import dev.tactus.Writes;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Value;
import java.util.Optional;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * A parameter that needs a value.
 *
 * @param type its type as a member of the class that is called
 * @param annotated the same parameter in the declaration that carries its annotations
 * @param method how a sentence about its method starts
 */
record Parameter(VariableElement element, TypeMirror type, VariableElement annotated, String method) {
    String name() {
        return element.getSimpleName().toString();
    }

    Optional<Mirror> from() {
        return Mirror.find(annotated, From.class);
    }

    Optional<Mirror> forEach() {
        return Mirror.find(annotated, ForEach.class);
    }

    Optional<Mirror> writes() {
        return Mirror.find(annotated, Writes.class);
    }

    boolean isBare() {
        return from().isEmpty() && forEach().isEmpty();
    }

    boolean isDt() {
        return isBare() && (type.getKind() == TypeKind.FLOAT || type.getKind() == TypeKind.DOUBLE);
    }

    /** Class files call their parameters {@code arg0} and so on. */
    boolean hasRealName() {
        return !name().matches("arg\\d+");
    }

    /** Such as {@code Movement.steer takes World world}. */
    String description() {
        return method + " takes " + (forEach().isPresent() ? "@ForEach " : "") + Symbols.name(type)
                + (hasRealName() ? " " + name() : "");
    }

    /** A value that stands for a mistake in this parameter alone. */
    Value refuse(Tag tag, String cause, String fix) {
        return new Value.Missing(description(), new Problem(tag, Site.of(element), description() + cause, fix));
    }

    /** A value that stands for a mistake in one of its annotations. */
    Value refuse(Problem problem) {
        return new Value.Missing(description(), problem);
    }
}
