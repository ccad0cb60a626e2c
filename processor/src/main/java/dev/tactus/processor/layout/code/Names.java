package dev.tactus.processor.layout.code;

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
public final class Names {
    /** What the base classes declare, or generated code uses as it is. A test holds these to the runtime. */
    private static final String VARIABLES = "builder saves realTime gameTime eventTime event e i end chunk state dt";

    private static final String METHODS = """
            abortFire addListener afterFrame beginFire beginFrame bind clock clone close connect deliver differences
            droppedSteps endFire equals finalize fire fireWithDt frame getClass hashCode inState introspect isEnabled known
            nodes notify notifyAll outline plan post postAfter postEvent postEventAfter publish removeListener
            resetTimer restartState restore restoreMatching run runAll runEnter runExit runFrame runShutdown
            runStartup save setEnabled setErrorHandler setInterval setState subscribe tasks time toString unbind
            unchecked wait yield""";

    private final Pool variables = new Pool(VARIABLES);
    private final Pool methods = new Pool(METHODS);
    private final Pool types = new Pool("");
    private final Map<List<Object>, String> given = new HashMap<>();

    public Names(Plan plan) {
        RootType root = plan.schedule().root();
        types.taken.addAll(root.neighbours());
        types.taken.add(root.dispatcher().simpleName());
        root.variables().forEach(variable -> types.taken.add(variable.name()));
        // A variable named like a class, or like the start of its package, would hide it in a static call.
        Stream.concat(plan.calls().map(Call::owner), Stream.of(root.name(), ClassName.OBJECT))
                .forEach(owner -> {
                    variables.taken.add(owner.topLevelClassName().simpleName());
                    if (!owner.packageName().equals(root.name().packageName())) {
                        variables.taken.add(owner.packageName().split("\\.", 2)[0]);
                    }
                });
    }

    /** Such as {@code movementSteer} or {@code preSimulation}. */
    public static String of(Member member) {
        String type = of(member.type());
        return member instanceof SystemMethod system
                ? type + Wording.capitalize(system.call().method())
                : type;
    }

    public static String of(ClassName type) {
        return Wording.decapitalize(type.simpleName());
    }

    /** The field that a member has for one purpose, such as {@code physicsStep}. */
    public String field(Member member, String purpose) {
        return variable(member, purpose, of(member) + purpose);
    }

    /** The one variable that something has for a purpose. */
    public String variable(Object owner, String purpose, String suggestion) {
        return given.computeIfAbsent(List.of(owner, purpose), unused -> variables.claim(suggestion));
    }

    /** A local's name, which every method may use for the same purpose. */
    public String local(String purpose, String suggestion) {
        return variable(suggestion, purpose, suggestion);
    }

    /** A phase's method has the phase's name, unless the dispatcher has a use for that. */
    public String method(PhaseNode phase) {
        String name = of(phase);
        return method(methods.isFree(name) ? name : name + "Phase");
    }

    /** The one method that something has. */
    public String method(Object owner, String suggestion) {
        return given.computeIfAbsent(List.of(owner), unused -> method(suggestion));
    }

    public String method(String suggestion) {
        return methods.claim(suggestion);
    }

    /** The one class that something has. */
    public String type(Object owner, String suggestion) {
        return given.computeIfAbsent(List.of(owner, types), unused -> types.claim(suggestion));
    }

    /** A class of the root's package. */
    public String topLevelType(String suggestion, String fallback) {
        return types.claim(types.isFree(suggestion) ? suggestion : fallback);
    }

    private static final class Pool {
        final Set<String> taken;

        /** The last number behind each name, so that many of one name take no more than linear time. */
        private final Map<String, Integer> numbers = new HashMap<>();

        Pool(String reserved) {
            taken = new HashSet<>(List.of(reserved.split("\\s")));
        }

        boolean isFree(String name) {
            return !taken.contains(name) && !SourceVersion.isKeyword(name);
        }

        String claim(String suggestion) {
            String base = NameAllocator.toJavaIdentifier(suggestion);
            String name = base;
            while (!isFree(name)) {
                name = base + (numbers.merge(base, 1, Integer::sum) + 1);
            }
            taken.add(name);
            return name;
        }
    }
}
