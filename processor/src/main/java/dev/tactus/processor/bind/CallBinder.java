package dev.tactus.processor.bind;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Linker;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.declare.HiddenFunctions;
import dev.tactus.processor.declare.Mirror;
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
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives each parameter of a call its value. Where that is an instance, it is left pending for {@link Instances}. */
final class CallBinder {
    /** A call, and the parameters that its arguments were found for. */
    record Draft(Call call, List<Parameter> parameters) {}

    private final Symbols symbols;
    private final Resources resources;
    private final Linker linker;
    private final ValueFinder values;
    private final ParameterRules rules;
    private final Problems problems;

    /** Each method that has been bound. */
    final List<Method> called = new ArrayList<>();

    CallBinder(Inventory inventory, ValueFinder values, Problems problems) {
        this.symbols = inventory.symbols();
        this.resources = inventory.resources();
        this.linker = new Linker(symbols.compilation, inventory.root().dispatcher(), "");
        this.values = values;
        this.rules = new ParameterRules(inventory);
        this.problems = problems;
    }

    /** Whether a call needs a receiver. One that cannot be made gets none, so that it has one error. */
    boolean needsReceiver(CallRequest request) {
        return !request.function().isStatic() && unreachable(request).isEmpty() && !isKotlinOnly(request);
    }

    Draft bind(CallRequest request, Resources.@Nullable Receiver receiver) {
        SourceClass owner = request.owner();
        SourceFunction function = request.function();
        requireResolved(function);
        called.add(request.method());
        List<Problem> refusals = new ArrayList<>();
        unreachable(request).ifPresent(refusals::add);
        if (isKotlinOnly(request)) {
            if (!linker.hasBridge()) {
                function.barrier()
                        .ifPresent(barrier ->
                                refusals.add(HiddenFunctions.needsKsp(request.description(), barrier, request.site())));
            }
            Linkage linkage = report(refusals, linker.link(owner, function, false, Map.of()));
            return new Draft(
                    new Call(owner.className(), request.name(), null, List.of(), List.of(), linkage, false, false),
                    List.of());
        }
        SourceType receiverType = receiver == null ? owner.type() : receiver.type();
        SourceClass receiverClass = receiverType.sourceClass().orElse(owner);
        if (refusals.isEmpty()) {
            Access.whereLost(function, receiverClass, symbols)
                    .ifPresent(heir -> refusals.add(Access.notInherited(function, heir, request.site())));
        }
        SourceFunction.Signature signature =
                function.owner().isGeneric() ? function.signatureIn(receiverType) : function.signature();
        Inference inference = new Inference();
        List<Parameter> parameters = parameters(request, signature, inference);
        List<Argument> arguments = new ArrayList<>();
        for (Parameter parameter : parameters) {
            arguments.add(argument(parameter, signature, arguments));
        }
        boolean casts = !parameters.isEmpty()
                && (isOverloaded(receiverClass, function) || mayWrapArray(parameters.get(parameters.size() - 1)));
        for (Parameter parameter : casts ? parameters : List.<Parameter>of()) {
            resources
                    .access
                    .hiddenPart(parameter.written())
                    .ifPresent(hidden -> refusals.add(resources.access.refuse(hidden, request.site())));
        }
        if (request.role() == CallRequest.Role.AROUND
                && arguments.stream().noneMatch(argument -> argument.value() == Value.Given.INVOCATION)) {
            refusals.add(Tag.INVALID_PARAMETER
                    .at(request.site())
                    .cause(request.description()
                            + " takes no Invocation, so the systems that it wraps would never run.")
                    .fix("Add that parameter, and call proceed() on it."));
        }
        BridgeChooser.Route route = new BridgeChooser(symbols, resources, linker)
                .route(owner, function, arguments, request.site(), refusals.isEmpty() ? refusals::add : unused -> {});
        arguments.removeAll(route.omitted());
        Linkage linkage =
                linker.link(owner, function, route.bridged(), route.bridged() ? inference.settled() : Map.of());
        Call call = new Call(
                owner.className(),
                request.name(),
                receiver == null ? null : receiver.value(),
                List.copyOf(arguments),
                List.copyOf(route.omitted()),
                report(refusals, linkage),
                symbols.throwsChecked(signature),
                casts && !route.bridged());
        return new Draft(call, parameters);
    }

    private Linkage report(List<Problem> refusals, Linkage linkage) {
        refusals.forEach(problem -> problems.accept(problem.ifUsed(linkage)));
        return linkage;
    }

    private Optional<Problem> unreachable(CallRequest request) {
        return resources
                .access
                .check(request.owner(), request.site())
                .or(() -> resources.access.check(request.function(), request.site()));
    }

    /** Java sees other parameters than were written for such a call, so binding them would mislead. */
    private boolean isKotlinOnly(CallRequest request) {
        return (request.function().barrier().isPresent() && !linker.hasBridge())
                || (request.function().isSuspend() && request.role() != CallRequest.Role.CONDITION);
    }

    private void requireResolved(SourceFunction function) {
        for (int i = 0; i < function.parameters().size(); i++) {
            SourceType declared = function.signature().parameters().get(i);
            if (!resources.isOwnDispatcher(declared)) {
                UnresolvedType.refuse(declared, Site.of(function.parameters().get(i)));
            }
        }
    }

    private List<Parameter> parameters(CallRequest request, SourceFunction.Signature signature, Inference inference) {
        SourceFunction function = request.function();
        Method method = request.method();
        List<Parameter> parameters = new ArrayList<>();
        for (int i = 0; i < function.parameters().size(); i++) {
            SourceType type = signature.parameters().get(i);
            Inference own = function.isGeneric() && Inference.isInferred(type) ? inference : null;
            parameters.add(new Parameter(
                    function.parameters().get(i),
                    type,
                    Annotations.ofParameter(method, i),
                    method.hasDefault(i),
                    request,
                    own,
                    problems));
        }
        return parameters;
    }

    private Argument argument(Parameter parameter, SourceFunction.Signature signature, List<Argument> earlier) {
        CallRequest request = parameter.request();
        Value allowed = rules.check(parameter, values.find(parameter), earlier);
        Value value = EventParameters.checkDt(parameter, allowed, signature, request.event());
        boolean seesEvents = request.role() == CallRequest.Role.SYSTEM || request.role() == CallRequest.Role.CONDITION;
        ClassName event = seesEvents
                ? EventParameters.classFor(parameter, value, request.event()).orElse(null)
                : null;
        TypeName type = value == Value.Given.DT && parameter.isDuration()
                ? TypeName.DOUBLE
                : parameter.written().name();
        Optional<Mirror> writes = parameter.writes();
        Site site = writes.map(Mirror::site).orElse(Site.of(parameter.element()));
        return new Argument(earlier.size(), parameter.name(), type, value, event, writes.isPresent(), site);
    }

    /** A {@code String[]} could be all of an {@code Object...} or its one element, and javac warns unless a cast says which. */
    private static boolean mayWrapArray(Parameter last) {
        SourceType type = last.type();
        return type.kind() == SourceType.Kind.ARRAY
                && last.inference() == null
                && type.isSubtypeOf(type.arguments().get(0));
    }

    private boolean isOverloaded(SourceClass owner, SourceFunction method) {
        List<SourceFunction> all = new ArrayList<>(method.isConstructor() ? owner.constructors() : List.of());
        symbols.methods(owner, method.isConstructor() ? Call.CONSTRUCTOR : method.name())
                .forEach(other -> all.add(other.element()));
        all.removeIf(other -> other.parameters().size() != method.parameters().size());
        return all.size() > 1;
    }
}
