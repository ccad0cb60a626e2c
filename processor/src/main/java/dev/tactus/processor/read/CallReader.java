package dev.tactus.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Gives a method its receiver and a value for each parameter, in the schedule of one root. */
final class CallReader {
    /** What a method is called as, which limits what it may take. */
    enum Role {
        SYSTEM,
        CONDITION,
        AROUND,
        CONSTRUCTOR
    }

    private final Symbols symbols;
    private final Resources resources;
    private final ResourceMatcher matcher;
    private final Services services;
    private final Instances instances;
    private final Set<TypeElement> listed;
    private final Set<TypeElement> taken = new HashSet<>();

    CallReader(Symbols symbols, Resources resources, Set<TypeElement> listed, Consumer<Declared.Mention> mentions) {
        this.symbols = symbols;
        this.resources = resources;
        this.listed = listed;
        this.matcher = new ResourceMatcher(symbols, resources);
        this.services = new Services(symbols, mentions);
        this.instances = new Instances(
                symbols,
                resources,
                (type, constructor) -> read(type, new Method(constructor), Role.CONSTRUCTOR, Site.of(constructor)));
    }

    /** Whether something takes this listed class, which is then of use although it has no system. */
    boolean isTaken(TypeElement type) {
        return taken.contains(type);
    }

    /** {@code site} is where a message about the call as a whole stands. */
    Call read(TypeElement owner, Method method, Role role, Site site) {
        ExecutableElement element = method.element();
        ClassName ownerName = ClassName.get(owner);
        String methodName = role == Role.CONSTRUCTOR ? Call.CONSTRUCTOR : method.name();
        String name = Call.description(ownerName, methodName);
        element.getParameters().stream()
                .filter(parameter -> !resources.isOwnDispatcher(parameter.asType()))
                .forEach(parameter -> Resolution.require(parameter.asType(), Site.of(parameter)));
        List<Problem> flaws = new ArrayList<>();
        if (!Access.allows(owner, resources.home()) || !Access.allows(element, resources.home())) {
            flaws.add(Access.refuse(Access.allows(owner, resources.home()) ? element : owner, site, resources.root()));
        }
        Instances.Found receiver =
                role == Role.CONSTRUCTOR || method.isStatic() || !flaws.isEmpty() ? null : instances.of(owner, site);
        if (role == Role.CONDITION) {
            taken.add(owner);
        }
        ExecutableType signature = (ExecutableType)
                symbols.types.asMemberOf(receiver == null ? (DeclaredType) owner.asType() : receiver.type(), element);

        List<Argument> arguments = new ArrayList<>();
        for (int i = 0; i < element.getParameters().size(); i++) {
            Parameter parameter =
                    parameter(method, i, signature.getParameterTypes().get(i), name);
            Value value = ParameterRules.check(parameter, value(parameter), role, arguments, resources);
            boolean mayBeEvent = parameter.isBare()
                    && Services.isReifiable(parameter.type())
                    && (role == Role.SYSTEM || role == Role.CONDITION)
                    && !(value instanceof Value.Given || value instanceof Value.Sender);
            TypeMirror type = ResourceMatcher.isInferred(parameter.type())
                    ? symbols.types.erasure(parameter.type())
                    : parameter.type();
            arguments.add(new Argument(
                    parameter.name(),
                    TypeName.get(type),
                    value,
                    mayBeEvent ? symbols.classOf(type).map(ClassName::get).orElse(null) : null,
                    parameter.writes().isPresent(),
                    parameter.writes().map(Mirror::site).orElse(Site.of(parameter.element()))));
        }
        if (role == Role.AROUND
                && arguments.stream().noneMatch(argument -> argument.value() == Value.Given.INVOCATION)) {
            flaws.add(new Problem(
                    Tag.INVALID_PARAMETER,
                    site,
                    name + " takes no Invocation, so the systems that it wraps would never run.",
                    "Add that parameter, and call proceed() on it."));
        }
        return new Call(
                ownerName,
                methodName,
                receiver == null ? null : receiver.value(),
                List.copyOf(arguments),
                symbols.throwsChecked(signature),
                isOverloaded(
                        receiver == null ? owner : (TypeElement) receiver.type().asElement(), element),
                List.copyOf(flaws));
    }

    private static Parameter parameter(Method method, int index, TypeMirror type, String name) {
        ExecutableElement annotated = method.nearest(declared ->
                        !Mirror.on(declared.getParameters().get(index)).isEmpty())
                .orElse(method.element());
        return new Parameter(
                method.element().getParameters().get(index),
                type,
                annotated.getParameters().get(index),
                name);
    }

    private boolean isOverloaded(TypeElement owner, ExecutableElement method) {
        Stream<ExecutableElement> all = method.getKind() == ElementKind.CONSTRUCTOR
                ? ElementFilter.constructorsIn(owner.getEnclosedElements()).stream()
                : symbols.methods(owner).stream().map(Method::element);
        return all.filter(other -> other.getSimpleName().equals(method.getSimpleName())
                                && other.getParameters().size()
                                        == method.getParameters().size())
                        .count()
                > 1;
    }

    private Value value(Parameter parameter) {
        if (parameter.isDt()) {
            return Value.Given.DT;
        }
        if (resources.isOwnDispatcher(parameter.type())) {
            return Value.Given.DISPATCHER;
        }
        if (!parameter.isBare()) {
            return matcher.find(parameter).orElseGet(() -> matcher.missing(parameter));
        }
        return services.find(parameter)
                .or(() -> isRoot(parameter) ? Optional.of(resources.rootValue()) : Optional.empty())
                .or(() -> matcher.find(parameter))
                .or(() -> Symbols.isNamed(parameter.type(), Services.WORKERS)
                        ? Optional.of(Value.Given.WORKERS)
                        : Optional.empty())
                .or(() -> listedInstance(parameter))
                .orElseGet(() -> matcher.missing(parameter));
    }

    private boolean isRoot(Parameter parameter) {
        return symbols.classOf(parameter.type())
                        .filter(resources.root()::equals)
                        .isPresent()
                && matcher.isAssignable(resources.root().asType(), parameter.type(), true);
    }

    /** The listed class of this very type, or else the one that extends it. The root is among them. */
    private Optional<Value> listedInstance(Parameter parameter) {
        Optional<TypeElement> wanted =
                symbols.classOf(parameter.type()).filter(type -> !Symbols.is(type, Object.class));
        if (wanted.isEmpty()) {
            return Optional.empty();
        }
        Stream<TypeElement> candidates =
                listed.contains(wanted.get()) && !Symbols.isAbstract(wanted.get()) ? wanted.stream() : listed.stream();
        List<TypeElement> found = candidates
                .filter(type -> (!Symbols.isAbstract(type) || type.equals(resources.root()))
                        && matcher.isAssignable(type.asType(), parameter.type(), true))
                .toList();
        taken.addAll(found);
        if (found.size() > 1) {
            return Optional.of(parameter.refuse(
                    Tag.AMBIGUOUS_RESOURCE,
                    ", which several listed classes fit: "
                            + Wording.list(found.stream().map(Symbols::name).toList()) + ".",
                    "Take the class that you mean."));
        }
        return found.stream()
                .findFirst()
                .map(type -> instances.of(type, Site.of(parameter.element())).value());
    }
}
