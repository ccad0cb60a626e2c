package dev.tactus.processor.bind;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Argument;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.Machine;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.Saving;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.problem.Suppressed;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Works out from a bound schedule the warnings that it would cause in its dispatcher, where no user could silence them. */
final class Suppressions {
    private final Symbols symbols;
    private final Resources resources;
    private final Holders holders;
    private final Set<String> keys = new TreeSet<>();
    private final Set<ClassName> deprecated = new HashSet<>();
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    private Suppressions(Inventory inventory, Holders holders) {
        this.symbols = inventory.symbols();
        this.resources = inventory.resources();
        this.holders = holders;
    }

    static Suppressed of(Schedule schedule, List<Call> calls, Inventory inventory, Holders holders) {
        Suppressions found = new Suppressions(inventory, holders);
        calls.forEach(found::note);
        inventory.phases().keySet().forEach(found::note);
        found.noteRoot(schedule.root());
        found.noteTables(schedule);
        return new Suppressed(Collections.unmodifiableSet(found.keys), Set.copyOf(found.deprecated));
    }

    /** The dispatcher repeats the root's type variables, and a public one shows the runtime's classes to other modules. */
    private void noteRoot(RootType root) {
        SourceType type = resources.root().type();
        note(type);
        type.parts().stream()
                .filter(part -> part.kind() == SourceType.Kind.VARIABLE)
                .flatMap(variable -> variable.supertypes().stream())
                .forEach(this::note);
        if (root.isPublic() && resources.root().isInModule()) {
            keys.add("exports");
        }
    }

    private void noteTables(Schedule schedule) {
        List<TypeName> literals = new ArrayList<>(schedule.bundles().keySet());
        literals.addAll(schedule.events().keySet());
        for (Machine machine : schedule.machines()) {
            literals.add(machine.type());
            literals.addAll(machine.states());
        }
        if (schedule.host() != null) {
            note(schedule.host().value());
            literals.addAll(schedule.host().excluded());
            literals.addAll(schedule.host().excludedBases());
        }
        if (schedule.saving() != null) {
            schedule.saving().candidates().forEach(item -> note(item.value()));
            literals.addAll(schedule.saving().unsaved());
            for (Saving.Codec codec : schedule.saving().codecs()) {
                note(codec.value());
                note(codec.type());
            }
        }
        literals.forEach(literal -> find(literal).ifPresent(this::note));
        Optional.ofNullable(schedule.workers()).ifPresent(this::note);
        Optional.ofNullable(schedule.timeSource()).ifPresent(this::note);
        // Each event has a fire, and a lambda could mean either of two that take functional interfaces.
        if (schedule.events().keySet().stream()
                        .flatMap(event -> find(event).stream())
                        .filter(this::isFunctional)
                        .count()
                > 1) {
            keys.add("overloads");
        }
    }

    private boolean isFunctional(SourceClass type) {
        return type.isInterface()
                && symbols.methods(type).stream()
                                .filter(method -> method.element().isAbstract())
                                .count()
                        == 1;
    }

    private void note(Call call) {
        SourceFunction function = (SourceFunction) call.linkage().function();
        note((SourceClass) call.linkage().owner());
        note(function);
        if (call.receiver() != null) {
            note(call.receiver());
            Optional<SourceClass> declared = call.receiver() instanceof Value.Root
                    ? Optional.of(resources.root())
                    : entry(call.receiver()).flatMap(entry -> entry.type().sourceClass());
            declared.flatMap(type -> symbols.methodOf(type, function)).ifPresent(override -> note(override.element()));
        }
        for (Argument argument : call.arguments()) {
            note(argument.value());
            if (call.overloaded()) {
                note(argument.type());
            }
        }
    }

    private void note(Value value) {
        if (!seen.add(value)) {
            return;
        }
        entry(value).ifPresent(entry -> {
            note(entry.member());
            note(entry.type());
        });
        if (value instanceof Value.Each each) {
            note(each.source());
            note(each.holder().element());
            entry(each.source())
                    .flatMap(entry -> holders.of(entry.type()))
                    .ifPresent(found -> found.members().forEach(this::note));
        } else if (value instanceof Value.Instance instance) {
            note(instance.constructor());
            if (instance.closeable()) {
                symbols.methods((SourceClass) instance.constructor().linkage().owner(), "close")
                        .forEach(close -> note(close.element()));
            }
        } else if (value instanceof Value.Singleton singleton) {
            note(singleton.type());
            find(singleton.holder()).stream()
                    .flatMap(holder -> holder.properties().stream())
                    .filter(field -> field.jvmName().equals(singleton.field()))
                    .forEach(this::note);
        } else if (value instanceof Value.Hosted hosted) {
            note(hosted.written());
        }
    }

    private Optional<Resources.Entry> entry(Value value) {
        return value instanceof Value.Resource ? resources.named(value.name()) : Optional.empty();
    }

    private Optional<SourceClass> find(TypeName type) {
        return type instanceof ClassName name ? symbols.find(name) : Optional.empty();
    }

    private void note(TypeName type) {
        if (type instanceof ParameterizedTypeName generic) {
            find(generic.rawType()).ifPresent(this::note);
            generic.typeArguments().forEach(this::note);
        } else if (type instanceof ArrayTypeName array) {
            note(array.componentType());
        } else if (type instanceof WildcardTypeName wildcard) {
            wildcard.upperBounds().forEach(this::note);
            wildcard.lowerBounds().forEach(this::note);
        } else {
            find(type).ifPresent(found -> note(found.type().erasure()));
        }
    }

    /** Generated code may write this type. */
    private void note(SourceType type) {
        for (SourceType part : type.parts()) {
            part.sourceClass().ifPresent(found -> {
                note(found);
                if (part.kind() == SourceType.Kind.CLASS
                        && part.arguments().isEmpty()
                        && !found.type().arguments().isEmpty()) {
                    keys.addAll(List.of("rawtypes", "unchecked"));
                }
            });
        }
    }

    /** Generated code names this class or uses this member. */
    private void note(Declaration declaration) {
        if (!seen.add(declaration)) {
            return;
        }
        Declaration.Deprecation deprecation = declaration.deprecation();
        if (deprecation != Declaration.Deprecation.NONE) {
            // Release 8 knows no "removal", and gives the plain warning.
            keys.add("deprecation");
            if (deprecation == Declaration.Deprecation.FOR_REMOVAL) {
                keys.add("removal");
            }
            if (declaration instanceof SourceClass type) {
                deprecated.add(type.className());
            }
        }
        if (declaration instanceof SourceClass type) {
            type.outer().ifPresent(this::note);
        }
    }
}
