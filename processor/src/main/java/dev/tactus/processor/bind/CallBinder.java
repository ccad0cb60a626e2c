package dev.tactus.processor.bind;

import com.palantir.javapoet.TypeName;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Linker;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.declare.UnboundConditions;
import dev.tactus.processor.lookup.Access;
import dev.tactus.processor.lookup.Method;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.lookup.UnresolvedType;
import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Linkage;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceType;
import dev.tactus.processor.validate.Usage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Gives a method its receiver and a value for each parameter, in the schedule of one root. */
public final class CallBinder {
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
    private record Request(SourceClass owner, Method method, Role role, Site site, Optional<SourceClass> event) {
        SourceFunction function() {
            return method.element();
        }

        public String name() {
            return function().isConstructor() ? Call.CONSTRUCTOR : function().name();
        }

        String description() {
            return Call.description(owner.className(), name());
        }
    }

    /** A call, and the parameters that its arguments were found for. */
    private record Answer(Call call, List<Parameter> parameters) {}

    private final Symbols symbols;
    private final Resources resources;
    private final Inventory inventory;
    private final Usage coverage;
    private final Suppressions lint;
    private final ResourceMatcher matcher;
    private final ParameterRules rules;
    private final BridgeChooser router;
    private final DuplicateInstanceRule standIns;
    private final Instances instances;
    private final ValueFinder values;
    private final Set<SourceClass> askedByConditions = new HashSet<>();

    CallBinder(
            Symbols symbols,
            Resources resources,
            Inventory inventory,
            List<SourceClass> listed,
            Usage coverage,
            Suppressions lint) {
        this.symbols = symbols;
        this.resources = resources;
        this.inventory = inventory;
        this.coverage = coverage;
        this.lint = lint;
        this.matcher = new ResourceMatcher(symbols, resources, lint);
        this.rules = new ParameterRules(symbols, resources);
        this.router = new BridgeChooser(symbols, resources);
        this.standIns = new DuplicateInstanceRule(symbols, resources);
        this.instances = new Instances(symbols, resources, inventory.host(), standIns, lint, this::constructor);
        this.values = new ValueFinder(
                symbols, resources, matcher, new Services(symbols, inventory::mention), instances, listed);
    }

    /** Whether something takes this listed class, which is then of use although it has no system. */
    public boolean isTaken(SourceClass type) {
        return askedByConditions.contains(type) || values.isTaken(type);
    }

    Call system(SourceClass owner, Method method, Optional<SourceClass> event, Site site) {
        return read(new Request(owner, method, Role.SYSTEM, site, event)).call();
    }

    Call around(SourceClass owner, Method method, Site site) {
        return read(new Request(owner, method, Role.AROUND, site, Optional.empty()))
                .call();
    }

    Call condition(UnboundConditions.Question question, Optional<SourceClass> event) {
        SourceFunction asked = question.method();
        boolean throughHeir = !Access.allows(question.owner(), resources.home())
                && symbols.methodOf(question.heir(), asked)
                        .filter(method -> method.element().equals(asked))
                        .isPresent();
        SourceClass owner = throughHeir ? question.heir() : question.owner();
        askedByConditions.add(owner);
        Method method = symbols.methodOf(owner, asked)
                .filter(found -> found.element().equals(asked))
                .orElseGet(() -> new Method(asked));
        return read(new Request(owner, method, Role.CONDITION, question.mirror().site(), event))
                .call();
    }

    private Instances.Constructor constructor(SourceClass owner, SourceFunction constructor) {
        Answer answer = read(
                new Request(owner, new Method(constructor), Role.CONSTRUCTOR, Site.of(constructor), Optional.empty()));
        boolean meant = Instances.isAnnotated(constructor)
                || answer.call().arguments().stream()
                        .noneMatch(argument ->
                                isForOthers(answer.parameters().get(argument.index()), argument.value(), owner));
        return new Instances.Constructor(constructor, answer.call(), meant);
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

    private Answer read(Request request) {
        SourceClass owner = request.owner();
        SourceFunction function = request.function();
        requireResolved(function);
        coverage.markCalled(request.method());
        lint.note(owner);
        lint.note(function);
        List<Problem> flaws = new ArrayList<>();
        if (!Access.allows(owner, resources.home())) {
            flaws.add(outOfReach(owner, request));
        } else if (!Access.allows(function, resources.home())) {
            flaws.add(outOfReach(function, request));
        }
        if (function.barrier().isPresent() && !resources.linker().hasBridge()) {
            flaws.add(Linker.needsKsp(request.description(), function.barrier().get(), request.site()));
            return refused(request, flaws);
        }
        if (function.isSuspend() && request.role() != Role.CONDITION) {
            // That has its own error, and Java sees one more parameter than was written.
            return refused(request, flaws);
        }
        Resources.Receiver receiver =
                function.isConstructor() || function.isStatic() || !flaws.isEmpty() ? null : receiver(request);
        SourceType receiverType = receiver == null ? owner.type() : receiver.type();
        SourceClass receiverClass = receiverType.sourceClass().orElse(owner);
        if (flaws.isEmpty()) {
            Access.whereLost(function, receiverClass, symbols)
                    .ifPresent(heir -> flaws.add(Access.notInherited(function, heir, request.site())));
        }
        symbols.methodOf(receiverClass, function).ifPresent(method -> lint.note(method.element()));
        SourceFunction.Signature signature = function.signatureIn(receiverType);
        Inference inference = new Inference();
        List<Parameter> parameters = parameters(request, signature, inference);
        List<Argument> arguments = new ArrayList<>();
        parameters.forEach(parameter -> arguments.add(argument(parameter, request, signature, arguments)));
        boolean overloaded = isOverloaded(receiverClass, function);
        if (overloaded) {
            parameters.forEach(
                    parameter -> checkCast(parameter.written(), request).ifPresent(flaws::add));
        }
        checkProceeds(request, arguments).ifPresent(flaws::add);
        BridgeChooser.Route route = router.route(owner, function, arguments, request.site());
        route.flaw().filter(unused -> flaws.isEmpty()).ifPresent(flaws::add);
        arguments.removeAll(route.omitted());
        return new Answer(
                new Call(
                        owner.className(),
                        request.name(),
                        receiver == null ? null : receiver.value(),
                        List.copyOf(arguments),
                        route.omitted(),
                        resources
                                .linker()
                                .link(
                                        owner,
                                        function,
                                        route.bridged(),
                                        route.bridged() ? inference.settled() : Map.of()),
                        symbols.throwsChecked(signature),
                        overloaded && !route.bridged(),
                        List.copyOf(flaws)),
                parameters);
    }

    private void requireResolved(SourceFunction function) {
        for (int i = 0; i < function.parameters().size(); i++) {
            SourceType declared = function.signature().parameters().get(i);
            if (!resources.isOwnDispatcher(declared)) {
                UnresolvedType.refuse(declared, Site.of(function.parameters().get(i)));
            }
        }
    }

    private Problem outOfReach(Declaration hidden, Request request) {
        return Access.refuse(hidden, request.site(), resources.root());
    }

    /** A call that only Kotlin could make. Java sees other types than were written, so reading on would mislead. */
    private Answer refused(Request request, List<Problem> flaws) {
        Linkage linkage = resources.linker().link(request.owner(), request.function(), false);
        return new Answer(
                new Call(
                        request.owner().className(),
                        request.name(),
                        null,
                        List.of(),
                        List.of(),
                        linkage,
                        false,
                        false,
                        List.copyOf(flaws)),
                List.of());
    }

    private static List<Parameter> parameters(
            Request request, SourceFunction.Signature signature, Inference inference) {
        SourceFunction function = request.function();
        List<Parameter> parameters = new ArrayList<>();
        for (int i = 0; i < function.parameters().size(); i++) {
            SourceType type = signature.parameters().get(i);
            parameters.add(new Parameter(
                    function.parameters().get(i),
                    type,
                    request.method().annotationsOfParameter(i),
                    request.method().hasDefault(i),
                    request.description(),
                    function.isGeneric() && Inference.isInferred(type) ? inference : null));
        }
        return parameters;
    }

    private Argument argument(
            Parameter parameter, Request request, SourceFunction.Signature signature, List<Argument> earlier) {
        Value allowed = rules.check(parameter, values.find(parameter), request.role(), earlier);
        Value value = EventParameters.checkDt(parameter, allowed, signature, request.event());
        boolean seesEvents = request.role() == Role.SYSTEM || request.role() == Role.CONDITION;
        return new Argument(
                earlier.size(),
                parameter.name(),
                value == Value.Given.DT && parameter.isDuration()
                        ? TypeName.DOUBLE
                        : parameter.written().name(),
                value,
                seesEvents
                        ? EventParameters.classFor(parameter, value, request.event())
                                .orElse(null)
                        : null,
                parameter.writes().isPresent(),
                parameter.writes().map(Mirror::site).orElse(Site.of(parameter.element())));
    }

    /** The arguments of an overloaded method are cast, so that no other overload is called. */
    private Optional<Problem> checkCast(SourceType type, Request request) {
        lint.note(type);
        return Access.hiddenPart(type, resources.home()).map(hidden -> outOfReach(hidden, request));
    }

    private static Optional<Problem> checkProceeds(Request request, List<Argument> arguments) {
        if (request.role() != Role.AROUND
                || arguments.stream().anyMatch(argument -> argument.value() == Value.Given.INVOCATION)) {
            return Optional.empty();
        }
        return Optional.of(new Problem(
                Tag.INVALID_PARAMETER,
                request.site(),
                request.description() + " takes no Invocation, so the systems that it wraps would never run.",
                "Add that parameter, and call proceed() on it."));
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

    private boolean isOverloaded(SourceClass owner, SourceFunction method) {
        Stream<SourceFunction> all = method.isConstructor()
                ? owner.constructors().stream()
                : symbols.methods(owner, method.name()).stream().map(Method::element);
        return all.filter(other ->
                                other.parameters().size() == method.parameters().size())
                        .count()
                > 1;
    }
}
