package dev.tactus.processor.read;

import dev.tactus.SerialOnly;
import dev.tactus.Shared;
import dev.tactus.processor.model.Safety;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;

/** Reads what the race check must know of a value: which threads may use it, and whether it has anything to write. */
final class SafetyReader {
    private SafetyReader() {}

    /** What the nearest {@code @Shared} or {@code @SerialOnly} of a type says. */
    static Safety of(TypeMirror type, Symbols symbols) {
        if (type.getKind().isPrimitive()) {
            return Safety.SHARED;
        }
        return symbols.classOf(type).stream()
                .flatMap(found -> symbols.lineage(found).stream())
                .flatMap(found -> declaredOn(found).stream())
                .reduce((far, near) -> near)
                .orElse(Safety.PLAIN);
    }

    static Optional<Safety> declaredOn(Element element) {
        if (Mirror.isOn(element, SerialOnly.class)) {
            return Optional.of(Safety.SERIAL_ONLY);
        }
        return Mirror.isOn(element, Shared.class) ? Optional.of(Safety.SHARED) : Optional.empty();
    }

    static boolean hasFields(TypeMirror type, Symbols symbols) {
        return symbols.classOf(type).stream()
                .flatMap(found -> symbols.fields(found).stream())
                .anyMatch(field -> !Symbols.isStatic(field) && !Symbols.is(Symbols.owner(field), Enum.class));
    }
}
