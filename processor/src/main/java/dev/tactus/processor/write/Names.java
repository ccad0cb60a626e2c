package dev.tactus.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.NameAllocator;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Wording;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Gives out the names of a dispatcher's members and locals, so that none collides with another or hides a user's type. */
final class Names {
    /** What the base classes declare or the writers use as is. A test holds this to the runtime. */
    private static final String VARIABLES = "clocks hooks realTime gameTime dt time event e i end chunk phase";

    private static final String METHODS = """
            abandon abort acceptPosts addListener addStates attach beginFrame bind clock clone close connect deliver
            describe droppedSteps enterFire equals failures finalize fire fireWithDt frame getClass hashCode inState
            isEnabled leave nodes notify notifyAll openPhases own plan post postEvent queues removeListener run runAll
            runEnter runEventPhases runExit runFrame runPhase runShutdown runStartup setBuilding setEnabled
            setErrorHandler setInterval setState setToggle time toString toggles unbind wait yield""";

    private final Set<String> variables = new HashSet<>(List.of(VARIABLES.split(" ")));
    private final Set<String> methods = new HashSet<>(List.of(METHODS.split("\\s")));
    private final Set<String> types = new HashSet<>();
    private final Map<List<String>, String> locals = new HashMap<>();

    Names(Plan plan) {
        RootType root = plan.schedule().root();
        types.addAll(root.neighbours());
        types.add(root.dispatcher().simpleName());
        root.variables().forEach(variable -> types.add(variable.name()));
        // A variable named like a class, or like the start of its package, would hide it in a static call.
        Stream.concat(plan.calls().map(Call::owner), Stream.of(root.name(), RuntimeTypes.BASE))
                .forEach(owner -> {
                    variables.add(owner.topLevelClassName().simpleName());
                    if (!owner.packageName().equals(root.name().packageName())) {
                        variables.add(owner.packageName().split("\\.", 2)[0]);
                    }
                });
    }

    /** Such as {@code movementSteer} or {@code preSimulation}. */
    static String of(Member member) {
        String type = of(member.type());
        return member instanceof SystemMethod system
                ? type + Wording.capitalize(system.call().method())
                : type;
    }

    static String of(ClassName type) {
        return Wording.decapitalize(type.simpleName());
    }

    /** What a phase's method should be called: its own name, unless the dispatcher has a use for that. */
    String methodOf(PhaseNode phase) {
        String name = of(phase);
        return methods.contains(name) || SourceVersion.isKeyword(name) ? name + "Phase" : name;
    }

    String variable(String suggestion) {
        return claim(variables, suggestion);
    }

    /** The suggestion if it is free, and otherwise the fallback. */
    String variable(String suggestion, String fallback) {
        return variable(variables.contains(suggestion) ? fallback : suggestion);
    }

    /** A local's name, which every method may use for the same purpose. */
    String local(String purpose, String suggestion) {
        return locals.computeIfAbsent(List.of(purpose, suggestion), unused -> variable(suggestion));
    }

    String method(String suggestion) {
        return claim(methods, suggestion);
    }

    String type(String suggestion) {
        return claim(types, Wording.capitalize(suggestion));
    }

    private static String claim(Set<String> taken, String suggestion) {
        String base = NameAllocator.toJavaIdentifier(suggestion);
        String name = base;
        for (int n = 2; SourceVersion.isKeyword(name) || !taken.add(name); n++) {
            name = base + n;
        }
        return name;
    }
}
