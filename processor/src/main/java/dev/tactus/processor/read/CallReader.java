package dev.tactus.processor.read;

import com.palantir.javapoet.TypeName;
import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Gives a method its receiver and a value for each parameter, in the schedule of one root. */
final class CallReader {
    /** What a method is called as, which limits what it may take. */
    enum Role {
        SYSTEM,
        CONDITION,
        AROUND,
        CONSTRUCTOR
    }

    /**
     * A call to be made.
     *
     * @param site where a message about it as a whole stands
     * @param event the one that its member's own {@code @RunOn} names
     */
    private record Request(SourceClass owner, Method method, Role role, Site site, Optional<SourceClass> event) {}

    private final Symbols symbols;
    private final Resources resources;
    private final Inventory inventory;
    private final Coverage coverage;
    private final Lint lint;
    private final ResourceMatcher matcher;
    private final ParameterRules rules;
    private final Services services;
    private final StandIns standIns;
    private final Instances instances;
    private final Set<SourceClass> listed;
    private final TypeIndex<SourceClass> listedByType;
    private final Set<SourceClass> taken = new HashSet<>();

    CallReader(
            Symbols symbols,
            Resources resources,
            Inventory inventory,
            List<SourceClass> listed,
            Coverage coverage,
            Lint lint) {
        this.symbols = symbols;
        this.resources = resources;
        this.inventory = inventory;
        this.coverage = coverage;
        this.lint = lint;
        this.listed = Set.copyOf(listed);
        this.listedByType = new TypeIndex<>(symbols);
        listed.forEach(type -> listedByType.add(type.type(), type));
        this.matcher = new ResourceMatcher(symbols, resources, lint);
        this.rules = new ParameterRules(symbols, resources);
        this.services = new Services(symbols, inventory::mention);
        this.standIns = new StandIns(symbols, resources);
        this.instances = new Instances(symbols, resources, inventory.host(), standIns, lint, this::constructor);
    }

    /** Whether something takes this listed class, which is then of use although it has no system. */
    boolean isTaken(SourceClass type) {
        return taken.contains(type);
    }

    Call system(SourceClass owner, Method method, Optional<SourceClass> event, Site site) {
        return read(new Request(owner, method, Role.SYSTEM, site, event), new ArrayList<>());
    }

    Call around(SourceClass owner, Method method, Site site) {
        return read(new Request(owner, method, Role.AROUND, site, Optional.empty()), new ArrayList<>());
    }

    Call condition(Questions.Question question, Optional<SourceClass> event) {
        SourceFunction asked = question.method();
        boolean throughHeir = !Access.allows(question.owner(), resources.home())
                && symbols.methodOf(question.heir(), asked)
                        .filter(method -> method.element().equals(asked))
                        .isPresent();
        SourceClass owner = throughHeir ? question.heir() : question.owner();
        taken.add(owner);
        Method method = symbols.methodOf(owner, asked)
                .filter(found -> found.element().equals(asked))
                .orElseGet(() -> new Method(asked));
        return read(new Request(owner, method, Role.CONDITION, question.mirror().site(), event), new ArrayList<>());
    }

    private Instances.Constructor constructor(SourceClass owner, SourceFunction constructor) {
        List<Parameter> parameters = new ArrayList<>();
        Call call = read(
                new Request(owner, new Method(constructor), Role.CONSTRUCTOR, Site.of(constructor), Optional.empty()),
                parameters);
        boolean meant = Instances.isAnnotated(constructor)
                || call.arguments().stream()
                        .noneMatch(argument -> isForOthers(parameters.get(argument.index()), argument.value(), owner));
        return new Instances.Constructor(constructor, call, meant);
    }

    /** Whether a constructor's parameter asks for what this root plainly does not offer, and so is no mistake. */
    private boolean isForOthers(Parameter parameter, Value value, SourceClass owner) {
        if (!(value instanceof Value.Missing missing)) {
            return false;
        }
        if (parameter.isDt()) {
            return missing.problem().tag() != Tag.AMBIGUOUS_RESOURCE && !parameter.isNamedLikeDt();
        }
        boolean copies = missing.problem().tag() == Tag.CYCLE
                && symbols.lineage(owner)
                        .contains(parameter.type().sourceClass().orElseThrow());
        return copies || (missing.problem().tag() == Tag.MISSING_RESOURCE && !matcher.isWithheld(parameter));
    }

    /** Adds what it reads to {@code parameters}. */
    private Call read(Request request, List<Parameter> parameters) {
        SourceClass owner = request.owner();
        SourceFunction element = request.method().element();
        String methodName = element.isConstructor() ? Call.CONSTRUCTOR : element.name();
        String name = Call.description(owner.className(), methodName);
        for (int i = 0; i < element.parameters().size(); i++) {
            SourceType declared = element.signature().parameters().get(i);
            if (!resources.isOwnDispatcher(declared)) {
                UnresolvedType.refuse(declared, Site.of(element.parameters().get(i)));
            }
        }
        coverage.markCalled(request.method());
        lint.note(owner);
        lint.note(element);
        List<Problem> flaws = new ArrayList<>();
        if (!Access.allows(owner, resources.home()) || !Access.allows(element, resources.home())) {
            flaws.add(Access.refuse(
                    Access.allows(owner, resources.home()) ? element : owner, request.site(), resources.root()));
        }
        Linker linker = resources.linker();
        if (element.barrier().isPresent() && !linker.hasBridge()) {
            // Java sees other types than were written, so more would only mislead.
            flaws.add(Linker.needsKsp(name, element.barrier().get(), request.site()));
            return new Call(
                    owner.className(),
                    methodName,
                    null,
                    List.of(),
                    List.of(),
                    linker.link(owner, element, false),
                    false,
                    false,
                    List.copyOf(flaws));
        }
        Resources.Receiver receiver =
                element.isConstructor() || element.isStatic() || !flaws.isEmpty() ? null : receiver(request);
        SourceType receiverType = receiver == null ? owner.type() : receiver.type();
        SourceFunction.Signature signature = element.signatureIn(receiverType);
        SourceClass receiverClass = receiverType.sourceClass().orElse(owner);
        symbols.methodOf(receiverClass, element).ifPresent(method -> lint.note(method.element()));
        boolean overloaded = isOverloaded(receiverClass, element);

        Inference inference = new Inference();
        List<Argument> arguments = new ArrayList<>();
        for (int i = 0; i < element.parameters().size(); i++) {
            SourceType type = signature.parameters().get(i);
            Parameter parameter = new Parameter(
                    element.parameters().get(i),
                    type,
                    annotations(request.method(), i),
                    hasDefault(request.method(), i),
                    name,
                    element.isGeneric() && Inference.isInferred(type) ? inference : null);
            Value value = EventParameters.checkDt(
                    parameter,
                    rules.check(parameter, value(parameter), request.role(), arguments),
                    signature,
                    request.event());
            SourceType written = parameter.inference() == null ? type : type.erasure();
            if (overloaded) {
                // Its argument is cast, so that no other overload is called.
                lint.note(written);
                Access.hiddenPart(written, resources.home())
                        .ifPresent(hidden -> flaws.add(Access.refuse(hidden, request.site(), resources.root())));
            }
            boolean seesEvents = request.role() == Role.SYSTEM || request.role() == Role.CONDITION;
            parameters.add(parameter);
            arguments.add(new Argument(
                    i,
                    parameter.name(),
                    value == Value.Given.DT && parameter.isDuration() ? TypeName.DOUBLE : written.name(),
                    value,
                    seesEvents
                            ? EventParameters.classFor(parameter, value, request.event())
                                    .orElse(null)
                            : null,
                    parameter.writes().isPresent(),
                    parameter.writes().map(Mirror::site).orElse(Site.of(parameter.element()))));
        }
        if (request.role() == Role.AROUND
                && arguments.stream().noneMatch(argument -> argument.value() == Value.Given.INVOCATION)) {
            flaws.add(new Problem(
                    Tag.INVALID_PARAMETER,
                    request.site(),
                    name + " takes no Invocation, so the systems that it wraps would never run.",
                    "Add that parameter, and call proceed() on it."));
        }
        List<Argument> defaults = arguments.stream()
                .filter(argument -> isDefault(argument.value()))
                .toList();
        boolean javaOmits = defaults.isEmpty()
                || (Linker.hasOverloadWithout(element, defaults)
                        && !(linker.hasBridge()
                                && defaults.stream().anyMatch(argument -> argument.eventType() != null)));
        boolean bridged = linker.hasBridge()
                && (element.barrier().isPresent()
                        || !javaOmits
                        || arguments.stream().anyMatch(this::isUnboxed));
        if (bridged && flaws.isEmpty() && !linker.canBridge(owner, element)) {
            flaws.add(Access.refuse(owner.isOpenToKotlin() ? element : owner, request.site(), resources.root()));
        }
        List<Argument> kept = bridged || javaOmits ? defaults : List.of();
        arguments.removeAll(kept);
        return new Call(
                owner.className(),
                methodName,
                receiver == null ? null : receiver.value(),
                List.copyOf(arguments),
                kept,
                linker.link(owner, element, bridged),
                symbols.throwsChecked(signature),
                overloaded && !bridged,
                List.copyOf(flaws));
    }

    private static boolean hasDefault(Method method, int index) {
        return method.declarations().stream()
                .anyMatch(declared -> declared.parameters().get(index).hasDefault());
    }

    /** A parameter that keeps its default has the error that it is to need one where no call can leave it out. */
    private Value unfilled(Parameter parameter) {
        return parameter.hasDefault() && parameter.isBare()
                ? parameter.refuse(
                        Tag.NEEDS_KSP,
                        ", which no resource fits, and only Kotlin can pass its default.",
                        Linker.USE_KSP + ", or add @JvmOverloads.")
                : matcher.missing(parameter);
    }

    private static boolean isDefault(Value value) {
        return value instanceof Value.Missing missing && missing.problem().tag() == Tag.NEEDS_KSP;
    }

    /** Whether it is a value class, of which Java holds only the value inside. */
    private boolean isUnboxed(Argument argument) {
        return argument.value() instanceof Value.Resource resource
                && resources
                        .named(resource.name())
                        .flatMap(entry -> entry.type().underlying())
                        .isPresent();
    }

    private Resources.Receiver receiver(Request request) {
        SourceClass owner = request.owner();
        Optional<Value> blank = Optional.empty();
        if (request.role() == Role.CONDITION && !inventory.hasSystems(owner) && !instances.isGiven(owner)) {
            blank = standIns.asCondition(owner, inventory.events().contains(owner), request.site());
        } else if (request.role() == Role.SYSTEM
                && request.event().filter(owner::equals).isPresent()
                && !instances.isGiven(owner)
                && !EventParameters.takes(request.method().element().signature(), owner.type())) {
            blank = standIns.asHandler(request.method().element(), owner, request.site());
        }
        Resources.Receiver receiver = blank.map(value -> new Resources.Receiver(value, owner.type()))
                .orElseGet(() -> instances.of(owner, request.site()));
        if (request.role() != Role.CONDITION && !(receiver.value() instanceof Value.Instance)) {
            receiver.type().sourceClass().ifPresent(coverage::markSupplied);
        }
        return receiver;
    }

    /**
     * The annotations of a parameter, the farthest first. An override adds to those above it. One that names a place
     * starts afresh, for each parameter that it annotates.
     */
    private static List<Mirror> annotations(Method method, int index) {
        List<Mirror> kept = new ArrayList<>();
        for (SourceFunction declared : method.declarations()) {
            List<Mirror> own = Mirror.on(declared.parameters().get(index));
            if (!own.isEmpty() && TraitReader.hasPlace(declared)) {
                kept.clear();
            }
            kept.addAll(own);
        }
        return kept;
    }

    private boolean isOverloaded(SourceClass owner, SourceFunction method) {
        Stream<SourceFunction> all = method.isConstructor()
                ? owner.constructors().stream()
                : symbols.methods(owner, method.name()).stream().map(Method::element);
        return all.filter(other ->
                                other.parameters().size() == method.parameters().size())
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
                .or(() -> parameter.type().qualifiedName().equals(Services.WORKERS)
                        ? Optional.of(Value.Given.WORKERS)
                        : Optional.empty())
                .or(() -> listedInstance(parameter))
                .or(() -> parameter
                        .type()
                        .sourceClass()
                        .filter(type -> instances.isHosted(type) && parameter.accepts(type.type(), true))
                        .map(type ->
                                instances.of(type, Site.of(parameter.element())).value()))
                .orElseGet(() -> unfilled(parameter));
    }

    private boolean isRoot(Parameter parameter) {
        return parameter.type().sourceClass().filter(resources.root()::equals).isPresent()
                && parameter.accepts(resources.root().type(), true);
    }

    /** The listed class of this very type, or else the one that extends it. The root is among them. */
    private Optional<Value> listedInstance(Parameter parameter) {
        Optional<SourceClass> wanted = parameter.type().sourceClass().filter(type -> !Symbols.is(type, Object.class));
        if (wanted.isEmpty()) {
            return Optional.empty();
        }
        Stream<SourceClass> candidates =
                listed.contains(wanted.get()) && !wanted.get().isAbstract()
                        ? wanted.stream()
                        : listedByType.candidates(wanted.get()).stream();
        List<SourceClass> found = candidates
                .filter(type ->
                        (!type.isAbstract() || type.equals(resources.root())) && parameter.accepts(type.type(), true))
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
