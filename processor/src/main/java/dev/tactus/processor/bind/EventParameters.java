package dev.tactus.processor.bind;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceType;
import java.util.Optional;

/** Which parameters an event may fill. That is settled later, once systems are placed. */
final class EventParameters {
    private EventParameters() {}

    /**
     * The class that an event must extend to replace a parameter's value, if one can.
     *
     * @param event the one that the member's own {@code @RunOn} names
     */
    static Optional<ClassName> classFor(Parameter parameter, Value value, Optional<SourceClass> event) {
        SourceType type = parameter.type();
        if (!parameter.isBare() || value instanceof Value.Given || value instanceof Value.Sender || parameter.isDt()) {
            return Optional.empty();
        }
        if (!type.isPrimitive()) {
            return type.isReifiable() ? type.sourceClass().map(SourceClass::className) : Optional.empty();
        }
        if (value instanceof Value.Resource resource && parameter.isNamedLike(resource.name())) {
            return Optional.empty();
        }
        boolean hasOwn =
                value instanceof Value.Resource resource && resource.type().equals(type.name());
        return event.filter(box -> !hasOwn && box.type().isAssignableTo(type))
                .or(type.boxed()::sourceClass)
                .map(SourceClass::className);
    }

    /** A bare {@code float} is {@code dt}, which a handler of {@code Float} that takes no other would not expect. */
    static Value checkDt(
            Parameter parameter, Value value, SourceFunction.Signature signature, Optional<SourceClass> event) {
        if (value != Value.Given.DT
                || event.isEmpty()
                || parameter.isNamedLikeDt()
                || !parameter.element().hasName()) {
            return value;
        }
        SourceType box = event.get().type();
        if (!(box.qualifiedName().equals("java.lang.Float")
                        || box.qualifiedName().equals("java.lang.Double"))
                || takes(signature, box)) {
            return value;
        }
        return parameter.refuse(
                Tag.AMBIGUOUS_RESOURCE,
                ", which would be dt, and not its event.",
                "Take the event as a %s, or name the parameter dt."
                        .formatted(event.get().name()));
    }

    static boolean takes(SourceFunction.Signature signature, SourceType event) {
        return signature.parameters().stream()
                .anyMatch(type -> !type.isPrimitive() && event.erasure().isSubtypeOf(type.erasure()));
    }
}
