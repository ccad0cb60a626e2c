package dev.tactus.processor.layout;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.Layer;
import dev.tactus.processor.layout.code.Names;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.trait.ConditionTrait;
import dev.tactus.processor.model.trait.Timer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What decides whether and how often a member runs in a pass. This alone knows the order of those layers.
 *
 * @param outside the scope of its parent
 * @param steps what it holds, if it is a phase
 */
record Pacing(Context context, Position position, Scope outside, List<Step> steps) {
    private Member member() {
        return position.member();
    }

    /** The scope of one run. */
    Scope inside() {
        Scope timed = new Timers(context, position).inside(outside);
        return member() instanceof SystemMethod system ? new Queues(context).scope(system, timed) : timed;
    }

    private Stream<SystemMethod> systems() {
        return member() instanceof SystemMethod system
                ? Stream.of(system)
                : steps.stream().flatMap(Step::systems);
    }

    private Fragment skipped() {
        return new Queues(context).clearIfOff(member(), steps);
    }

    /** Declares the fields that its layers name, around those of the layers themselves. */
    Fragment declare(Fragment layered) {
        return Fragment.join(
                new Probes(context, member()).declaration(),
                layered,
                new Timers(context, position).clockDeclaration(outside));
    }

    /** Whether it is on, outermost first. These hold for the phases in it too, when one is run by itself. */
    List<Layer> gates() {
        Probes probes = new Probes(context, member());
        List<Layer> gates = new ArrayList<>();
        if (needsEvent()) {
            CodeBlock test = probes.reporting(Probes.Reason.NO_EVENT, CodeBlock.of("event != null"));
            gates.add(new Layer.Check(test, Fragment.NOTHING.readingEvent(true)));
        }
        List<Layer.Check> switches = switches(probes);
        if (!switches.isEmpty()) {
            Fragment missed = new Queues(context).clear(member(), systems());
            switches.forEach(check -> gates.add(check.orElse(missed)));
        }
        boolean pausable = position.startsGameClock() && position.isRecurring();
        // Outside the frame, holding a member back would lose an event or a change of state.
        if (probes.areOn() && position.group().kind() == Trigger.Kind.FRAME) {
            gates.add(Layer.Check.of(CodeBlock.of("$L.$L()", probes.field(), Probes.admission(pausable)))
                    .orElse(skipped()));
        } else if (pausable) {
            CodeBlock test = CodeBlock.of("gameTime.$L()", position.isInEvent() ? "isRunning" : "runsThisFrame");
            gates.add(
                    Layer.Check.of(probes.reporting(Probes.Reason.PAUSED, test)).orElse(skipped()));
        }
        return gates;
    }

    /** Whether {@link #gates} ask only about a pause and listeners, which the outline can do by itself. */
    boolean hasOnlyCommonGates(List<Layer> gates) {
        return gates.size() == 1
                && (position.startsGameClock() || context.schedule().instrument())
                && !position.isInEvent()
                && gates.get(0) instanceof Layer.Check check
                && check.otherwise().code().isEmpty();
    }

    /** A phase of an event may run without one, as in {@code runAll}. What takes the event is left out then. */
    private boolean needsEvent() {
        boolean inPhase = member() instanceof PhaseNode || !position.ancestors().isEmpty();
        return inPhase
                && position.handlesGroupEvent()
                && member().calls().anyMatch(call -> call.takes(Value.Given.EVENT));
    }

    private List<Layer.Check> switches(Probes probes) {
        Switches switches = new Switches(context, member());
        List<Layer.Check> checks = new ArrayList<>();
        if (switches.hasToggle()) {
            checks.add(Layer.Check.of(probes.reporting(Probes.Reason.TOGGLE, switches.isOn()), switches.toggleField()));
        }
        for (CodeBlock state : switches.states(position.isInEvent())) {
            checks.add(Layer.Check.of(probes.reporting(Probes.Reason.STATE, state)));
        }
        for (ConditionTrait.Condition condition : member().traits().conditions()) {
            Layer.Check check = new Turns(context).condition(position, condition, outside);
            checks.add(check.testing(probes.asking(condition.call(), check.test())));
        }
        return checks;
    }

    /** Adds the layers for how often the member runs, outermost first, to its gates. */
    List<Layer> withRepeats(List<Layer> gates) {
        List<Layer> layers = new ArrayList<>(gates);
        Timer timer = member().traits().timer();
        if (timer != null) {
            Optional<PhaseActivity> activity = PhaseActivity.of(context, position, steps);
            activity.ifPresent(held -> layers.add(held.check().orElse(new Queues(context).clear(member(), systems()))));
            new HostSteps(context).blends(position, steps, outside).ifPresent(layers::add);
            layers.addAll(new Timers(context, position).timer(timer, outside, skipped(), activity));
        }
        if (member() instanceof SystemMethod system) {
            // Inside the timer, so that a timer which a class gives to both systems keeps the same time in each.
            if (system.mode() == SystemMethod.Mode.SYNCHRONIZE) {
                layers.add(new ConcurrentSystems(context).commitGate(system));
            }
            if (system.queuedEvent() != null) {
                layers.addAll(new Queues(context).drain(position, system, inside()));
            }
            new EngineCalls(context).gate(position, system, inside()).ifPresent(layers::add);
        }
        new Probes(context, member()).addTo(layers);
        boolean wrapped = !context.plan().aroundsOfWhole(member()).isEmpty();
        // The wrappers of a fixed step stand among its timer's layers, outside the loop of steps.
        if (wrapped && !(timer instanceof Timer.FixedStep)) {
            layers.add(new Wrappers(context, member(), inside())::aroundPass);
        }
        // A second step, or a second proceed, must not start an overlapped system that is still running.
        if (member() instanceof PhaseNode && (wrapped || timer instanceof Timer.FixedStep)) {
            Fragment joins = new ConcurrentSystems(context).joins(Names.of(member()), systems());
            if (!joins.code().isEmpty()) {
                layers.add(run -> Fragment.join(joins, run));
            }
        }
        return layers;
    }

    /** A system's run inside all of its layers. */
    Fragment around(Function<Scope, Fragment> run) {
        return declare(Layer.nest(withRepeats(gates()), run.apply(inside())));
    }
}
