package dev.tactus.processor.bind;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.tactus.processor.collect.HostType;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.collect.SystemClass;
import dev.tactus.processor.collect.SystemFinder;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.declare.Declared;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.declare.PhaseReader;
import dev.tactus.processor.declare.UnboundConditions;
import dev.tactus.processor.lookup.Method;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Around;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Captions;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.model.trait.ConditionTrait;
import dev.tactus.processor.model.trait.ModeTrait;
import dev.tactus.processor.model.trait.Traits;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Builds the systems, wrappers and phases of one schedule, with a value for each of their calls. */
final class MemberBinder {
    private final Symbols symbols;
    private final Resources resources;
    private final Inventory inventory;
    private final CallBinder calls;
    private final Instances instances;
    private final Rates rates;
    private final Problems problems;
    /** The classes that conditions are asked of. */
    final Set<SourceClass> asked = new HashSet<>();

    /** The declared classes of the user's own objects that systems and wrappers run on. */
    final Set<SourceClass> supplied = new HashSet<>();

    /** For each class, the bundles around it that a constraint names. */
    private final Map<SourceClass, List<ClassName>> bundleLabels = new HashMap<>();

    MemberBinder(Inventory inventory, CallBinder calls, Instances instances, Rates rates, Problems problems) {
        this.symbols = inventory.symbols();
        this.resources = inventory.resources();
        this.inventory = inventory;
        this.calls = calls;
        this.instances = instances;
        this.rates = rates;
        this.problems = problems;
        for (SourceClass bundle : inventory.namedBundles()) {
            for (SourceClass member : inventory.readers().bundles().members(bundle)) {
                bundleLabels
                        .computeIfAbsent(member, unused -> new ArrayList<>())
                        .add(bundle.className());
            }
        }
    }

    SystemMethod system(SystemClass owner, SystemClass.Entry entry) {
        Declared declared = Objects.requireNonNull(inventory.systems().get(entry));
        Site site = SystemFinder.siteOf(entry.annotated());
        Call call =
                call(new CallRequest(owner.type(), entry.method(), CallRequest.Role.SYSTEM, site, declared.event()));
        ModeTrait mode = declared.traits().get(ModeTrait.class).orElse(new ModeTrait(SystemMethod.Mode.SERIAL, site));
        if (call.receiver() instanceof Value.Hosted) {
            HostType host = inventory.host().orElseThrow();
            if (host.entryIn(owner.type()).filter(entry.method()::equals).isPresent()) {
                call = withDt(call);
            }
            if (mode.mode().isOffThread()) {
                String annotation = "@" + Wording.capitalize(Captions.word(mode.mode()));
                problems.accept(host.offThread(owner.type(), annotation, mode.site()));
                mode = new ModeTrait(SystemMethod.Mode.SERIAL, site);
            }
        }
        return new SystemMethod(
                call.id(),
                call,
                resources.access.allows(owner.type()),
                labels(owner.type()),
                mode.mode(),
                mode.site(),
                bind(owner.type(), declared),
                site);
    }

    /** An engine gives its entry method the {@code dt}, even if the root has a field of that parameter's name. */
    private static Call withDt(Call call) {
        if (call.arguments().size() != 1) {
            return call;
        }
        Argument only = call.arguments().get(0);
        boolean isNamesake = (only.type().equals(TypeName.FLOAT) || only.type().equals(TypeName.DOUBLE))
                && only.value() instanceof Value.Missing missing
                && missing.tag() == Tag.AMBIGUOUS_RESOURCE;
        return isNamesake ? call.withArguments(List.of(only.with(Value.Given.DT))) : call;
    }

    private Set<ClassName> labels(SourceClass type) {
        if (bundleLabels.isEmpty()) {
            return symbols.lineageNames(type);
        }
        Set<ClassName> labels = new HashSet<>(symbols.lineageNames(type));
        symbols.lineage(type).forEach(each -> labels.addAll(bundleLabels.getOrDefault(each, List.of())));
        return Collections.unmodifiableSet(labels);
    }

    Optional<Around> around(SystemClass owner, SystemClass.Entry entry) {
        Mirror mirror = Annotations.aroundOf(entry.method()).orElseThrow();
        CallRequest request =
                new CallRequest(owner.type(), entry.method(), CallRequest.Role.AROUND, mirror.site(), Optional.empty());
        return PhaseReader.phases(mirror, "value", symbols, problems).stream()
                .findFirst()
                .map(phase -> new Around(phase.className(), mirror.flag("whole"), call(request), mirror.site()));
    }

    PhaseNode phase(Inventory.PhaseEntry phase) {
        SourceClass type = phase.type();
        if (phase.declared().traits().toggle().isPresent()) {
            resources.access.require(type, problems);
        }
        return new PhaseNode(
                type.className(),
                resources.access.allows(type),
                phase.pipeline().stream().map(SourceClass::className).toList(),
                phase.pipelineSite(),
                bind(type, phase.declared()),
                Site.of(type));
    }

    private Traits bind(SourceClass type, Declared declared) {
        Traits traits = rates.apply(type, declared.traits());
        Optional<UnboundConditions> unbound = traits.get(UnboundConditions.class);
        if (unbound.isEmpty()) {
            return traits;
        }
        List<ConditionTrait.Condition> conditions = unbound.get().all().stream()
                .map(each -> condition(each, declared.event()))
                .toList();
        return traits.without(UnboundConditions.class).with(new ConditionTrait(conditions));
    }

    private ConditionTrait.Condition condition(UnboundConditions.Condition condition, Optional<SourceClass> event) {
        SourceFunction function = condition.method();
        boolean throughHeir = !resources.access.allows(condition.owner())
                && unchangedIn(condition.heir(), function).isPresent();
        SourceClass owner = throughHeir ? condition.heir() : condition.owner();
        asked.add(owner);
        Method method = unchangedIn(owner, function).orElseGet(() -> new Method(function));
        Site site = condition.mirror().site();
        Call call = call(new CallRequest(owner, method, CallRequest.Role.CONDITION, site, event));
        return new ConditionTrait.Condition(call, condition.runsOn(), site);
    }

    /** The method of a class that a function is, unless the class overrides or hides it. */
    private Optional<Method> unchangedIn(SourceClass type, SourceFunction function) {
        return symbols.methodOf(type, function)
                .filter(method -> method.element().equals(function));
    }

    private Call call(CallRequest request) {
        Resources.Receiver receiver = calls.needsReceiver(request) ? instances.receiver(request) : null;
        if (receiver != null
                && request.role() != CallRequest.Role.CONDITION
                && !(receiver.value() instanceof Value.Instance)) {
            receiver.type().sourceClass().ifPresent(supplied::add);
        }
        return instances.complete(calls.bind(request, receiver).call());
    }
}
