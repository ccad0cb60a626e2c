package dev.tactus.processor.read;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Value;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** The parameters that the dispatcher supplies itself. They are known by name: the processor does not load the runtime. */
final class Services {
    private static final String RUNTIME = "dev.tactus.runtime.";
    static final String DISPATCHER = RUNTIME + "Dispatcher";
    static final String WORKERS = RUNTIME + "Workers";

    private static final Map<String, Value> GIVEN = Map.of(
            DISPATCHER,
            Value.Given.DISPATCHER,
            RUNTIME + "FrameTime",
            Value.Given.TIME,
            RUNTIME + "Tasks",
            Value.Given.TASKS,
            RUNTIME + "Deferred",
            Value.Given.DEFERRED,
            RUNTIME + "Invocation",
            Value.Given.INVOCATION);

    private final Symbols symbols;
    private final Consumer<Declared.Mention> mentions;

    Services(Symbols symbols, Consumer<Declared.Mention> mentions) {
        this.symbols = symbols;
        this.mentions = mentions;
    }

    Optional<Value> find(Parameter parameter) {
        if (Symbols.isNamed(parameter.type(), RUNTIME + "Events")) {
            return Optional.of(sender(parameter));
        }
        return Optional.ofNullable(GIVEN.get(Symbols.qualifiedName(parameter.type())));
    }

    private Value sender(Parameter parameter) {
        Optional<DeclaredType> event = ((DeclaredType) parameter.type())
                .getTypeArguments().stream()
                        .map(argument -> argument instanceof WildcardType wildcard && wildcard.getSuperBound() != null
                                ? wildcard.getSuperBound()
                                : argument)
                        .filter(argument -> argument.getKind() == TypeKind.DECLARED && isReifiable(argument))
                        .map(DeclaredType.class::cast)
                        .findFirst();
        if (event.isEmpty() || symbols.isPhase((TypeElement) event.get().asElement())) {
            return parameter.refuse(
                    Tag.INVALID_PARAMETER,
                    ", which does not name an event class.",
                    "Write Events<YourEvent>, with ? for any type argument of the event.");
        }
        TypeElement type = (TypeElement) event.get().asElement();
        mentions.accept(new Declared.Mention(Declared.Mention.Kind.EVENT, type, Site.of(parameter.element())));
        return new Value.Sender(ClassName.get(type));
    }

    /** Whether an object's class is enough to tell that it has this type. */
    static boolean isReifiable(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED
                && ((DeclaredType) type)
                        .getTypeArguments().stream()
                                .allMatch(argument -> argument instanceof WildcardType wildcard
                                        && wildcard.getExtendsBound() == null
                                        && wildcard.getSuperBound() == null);
    }
}
