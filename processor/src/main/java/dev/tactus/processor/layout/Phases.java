package dev.tactus.processor.layout;

import static java.util.Objects.requireNonNull;

import dev.tactus.processor.layout.code.Declaration;
import dev.tactus.processor.layout.code.Fragment;
import dev.tactus.processor.layout.code.Layer;
import dev.tactus.processor.layout.code.Names;
import dev.tactus.processor.layout.code.Splitter;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The methods of one group. Each phase that holds something has one, with its own gates and timer in it, unless it is
 * all that its parent holds: then the parent's method would only forward, so the two share one.
 */
record Phases(Context context, Trigger group) {
    /** A method that has been laid out, with all beneath it, and the ways into its phases. */
    record PhaseMethod(
            Declaration.Method method, Fragment declarations, List<PhaseEntryPoint> entryPoints, boolean readsEvent) {}

    /** The method at the top of the group. {@code frame} goes around all that it holds. */
    PhaseMethod top(Declaration.Access access, String name, List<Step> steps, Layer frame) {
        return method(access, innermost -> name, List.of(), context.plan().live(steps), context.scope(group), frame);
    }

    private PhaseMethod method(
            Declaration.Access access,
            Function<@Nullable PhaseNode, String> naming,
            List<PhaseNode> outerPhases,
            List<Step> outerSteps,
            Scope outerScope,
            Layer frame) {
        List<Pacing> chain = new ArrayList<>();
        List<PhaseNode> ancestors = outerPhases;
        List<Step> steps = outerSteps;
        Scope scope = outerScope;
        PhaseNode innermost = null;
        while (steps.size() == 1
                && steps.get(0) instanceof Step.Block block
                && (innermost == null || !doesMore(innermost))) {
            innermost = block.phase();
            steps = context.plan().live(block.steps());
            chain.add(new Pacing(context, new Position(innermost, group, ancestors), scope, steps));
            scope = chain.get(chain.size() - 1).inside();
            ancestors = block.path(ancestors);
        }
        String name = naming.apply(innermost);
        List<PhaseEntryPoint> entryPoints = new ArrayList<>();
        Fragment inside = children(name, innermost, ancestors, steps, scope, entryPoints);
        boolean branches = !entryPoints.isEmpty();

        List<Layer> layers = new ArrayList<>(List.of(frame));
        List<PhaseEntryPoint> own = new ArrayList<>();
        for (Pacing pacing : chain) {
            List<Layer> gates = pacing.gates();
            own.add(entryPoint(pacing, branches, gates));
            layers.addAll(pacing.withRepeats(gates));
        }
        Fragment body = Layer.nest(layers, inside);
        for (Pacing pacing : chain) {
            body = pacing.declare(body);
        }
        boolean entered = !chain.isEmpty() && isRunnable(chain.get(0).position());
        Declaration.Method method = Declaration.Method.of(
                access == Declaration.Access.PRIVATE && entered ? Declaration.Access.PACKAGE : access,
                name,
                context.parameters(group, body),
                body.code());
        if (entered) {
            own.set(0, own.get(0).runBy(method));
        }
        entryPoints.addAll(own);
        return new PhaseMethod(method, body.asMethod(unused -> method), entryPoints, body.readsEvent());
    }

    private static boolean isRunnable(Position position) {
        return position.isRecurring() && !position.isBeneathTimer();
    }

    /** Whether a phase runs more than its children. */
    private boolean doesMore(PhaseNode phase) {
        return context.schedule().isOpen(phase)
                || context.resumesTasks(phase)
                || !context.plan().aroundsOfWhole(phase).isEmpty();
    }

    /** Gates that {@code run} must ask too, for the phases inside, are replaced by the call of a method. */
    private PhaseEntryPoint entryPoint(Pacing pacing, boolean branches, List<Layer> gates) {
        PhaseNode phase = (PhaseNode) pacing.position().member();
        boolean asked = branches
                && !gates.isEmpty()
                && isRunnable(pacing.position())
                && phase.traits().timer() == null;
        if (!asked || pacing.hasOnlyCommonGates(gates)) {
            return new PhaseEntryPoint(pacing.position(), null, null, asked);
        }
        List<Layer> merged = Layer.merge(gates);
        Fragment body = merged.size() == 1
                        && merged.get(0) instanceof Layer.Check check
                        && check.otherwise().code().isEmpty()
                ? Fragment.join(check.needs(), Fragment.line("return $L", check.test()))
                : Fragment.join(Layer.nest(gates, Fragment.line("return true")), Fragment.line("return false"));
        Declaration.Method gate = context.test(Declaration.Access.PACKAGE, Names.of(phase) + "IsOn", group, body);
        gates.clear();
        gates.add(new Layer.Check(gate.call(), body.asMethod(unused -> gate).readingEvent(body.readsEvent())));
        return new PhaseEntryPoint(pacing.position(), null, gate, false);
    }

    /** The statements for what a phase holds. Adds the ways into the phases among them to {@code entryPoints}. */
    private Fragment children(
            String name,
            @Nullable PhaseNode parent,
            List<PhaseNode> ancestors,
            List<Step> steps,
            Scope scope,
            List<PhaseEntryPoint> entryPoints) {
        Callbacks callbacks =
                parent != null && context.schedule().isOpen(parent) ? new Callbacks(context, parent, scope) : null;
        List<Fragment> pieces = new ArrayList<>();
        if (parent != null && context.resumesTasks(parent)) {
            pieces.add(Fragment.line("$L.resume()", context.values().taskQueue()));
        }
        long priority = Long.MIN_VALUE;
        for (Step step : steps) {
            int next = step.own().get(0).traits().priority();
            if (callbacks != null && next > priority) {
                priority = next;
                pieces.add(callbacks.below(next));
            }
            if (step instanceof Step.Block block) {
                PhaseMethod child = method(
                        Declaration.Access.PRIVATE,
                        innermost -> context.names().method(requireNonNull(innermost)),
                        ancestors,
                        List.of(step),
                        scope,
                        inside -> inside);
                entryPoints.addAll(child.entryPoints());
                Statement call = context.comments().statement(child.method().call(), block.phase());
                pieces.add(
                        Fragment.join(Fragment.of(call), child.declarations()).readingEvent(child.readsEvent()));
            } else {
                pieces.addAll(systems(step, ancestors, scope));
            }
        }
        Fragment all = new Splitter(context.names(), name, body -> context.parameters(group, body), false).join(pieces);
        return callbacks == null ? all : callbacks.around(all);
    }

    private List<Fragment> systems(Step step, List<PhaseNode> ancestors, Scope scope) {
        Function<SystemMethod, Pacing> pacing =
                system -> new Pacing(context, new Position(system, group, ancestors), scope, List.of());
        if (step instanceof Step.Section section) {
            return new ConcurrentSystems(context).section(section.parallel(), pacing);
        }
        SystemMethod system = ((Step.Single) step).system();
        Pacing own = pacing.apply(system);
        return List.of(own.around(inside -> system.mode() == SystemMethod.Mode.OVERLAPPED
                ? new ConcurrentSystems(context).overlapped(own.position(), system, inside)
                : new SerialSystems(context).run(own.position(), system, inside)));
    }
}
