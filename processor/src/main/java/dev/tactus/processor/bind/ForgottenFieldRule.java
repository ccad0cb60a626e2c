package dev.tactus.processor.bind;

import dev.tactus.processor.collect.HostType;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.collect.Resources;
import dev.tactus.processor.lookup.RuntimeNames;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceProperty;
import dev.tactus.processor.source.SourceType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** In a saveable schedule, a class with a field that holds state is {@code Saveable}, or is listed in {@code unsaved}. */
record ForgottenFieldRule(Inventory inventory, Symbols symbols, Resources resources, UnsavedList unsaved) {
    ForgottenFieldRule(Inventory inventory, UnsavedList unsaved) {
        this(inventory, inventory.symbols(), inventory.resources(), unsaved);
    }

    /** What makes all errors about the state of one class a single mistake. */
    static String subjectOf(SourceClass type) {
        return "state of " + type.qualifiedName();
    }

    /** Refuses a hosted system whose engine keeps a timer for it. */
    Optional<Problem> checkTimer(SourceClass type) {
        return inventory
                .engine()
                .filter(unused -> inventory.isHosted(type) && !unsaved.has(type.type()))
                .flatMap(engine ->
                        symbols.lineage(type).stream().filter(engine::isTimer).findFirst())
                .map(timer -> unsaved.forgotten(
                                Site.of(type),
                                Wording.format(
                                        "%s has the timer of the engine's %s, which cannot be restored.", type, timer),
                                "Give it @Every or @FixedStep and a base class with no timer",
                                type.type())
                        .about(subjectOf(type)));
    }

    /**
     * Refuses a class that is not saved, if it has fields that hold state.
     *
     * @param instance the one that the schedule has, if any
     * @param staticsOnly whether its instances are events or elements, for which others answer
     */
    Optional<Problem> checkFields(SourceClass type, @Nullable Value instance, boolean staticsOnly) {
        List<SourceProperty> fields = symbols.fieldGraph
                .stateFields(type, given(type, instance))
                .filter(field -> !(staticsOnly && field.isInstanceField()))
                .filter(field -> !unsaved.excuses(field.type()) && !isResource(field) && !isEngines(field, type))
                .toList();
        if (fields.isEmpty()) {
            return Optional.empty();
        }
        SourceProperty first = fields.get(0);
        boolean one = fields.size() == 1;
        boolean inFile = type.isFile();
        String names = Wording.list(fields.stream()
                .map(inFile ? Declaration::name : Declaration::label)
                .toList());
        String cause = Wording.format(
                "%s %s state, but %s, so a restored game would go another way.",
                names, one ? "holds" : "hold", inFile ? "a file cannot be saved" : type.label() + " is not Saveable");
        String fix = Wording.format(
                "%s, mark %s transient to leave %s out",
                inFile
                        ? "Keep the state in a class that implements Saveable"
                        : "Make " + type.label() + " implement Saveable",
                one ? "the field" : "those fields",
                one ? "it" : "them");
        return Optional.of(unsaved.forgotten(Site.of(first), cause, fix, inFile ? first.type() : type.type())
                .orAt(List.of(Site.of(type), inventory.schedule().site()))
                .about(subjectOf(type)));
    }

    /** The types of the objects that are saved elsewhere, if a final field has one. A default value is none of them. */
    private List<SourceType> given(SourceClass type, @Nullable Value instance) {
        if (instance instanceof Value.Instance built) {
            SourceFunction constructor =
                    (SourceFunction) built.constructor().linkage().function();
            return built.constructor().arguments().stream()
                    .map(argument -> constructor.signature().parameters().get(argument.index()))
                    .toList();
        }
        if (!inventory.isHosted(type) && !symbols.isSubclass(type, RuntimeNames.SAVE_CODEC)) {
            return List.of();
        }
        Stream<SourceType> own = resources.entries().all().stream()
                .filter(entry -> !entry.isStatic() || unsaved.leavesSaveable(entry.type()))
                .map(Resources.Entry::type);
        return Stream.concat(Stream.of(resources.root().type()), own).toList();
    }

    /** Resources have rules of their own. */
    private boolean isResource(SourceProperty field) {
        return resources
                .named(field.name())
                .filter(entry -> entry.member().owner().equals(field.owner()))
                .isPresent();
    }

    /** Whether a field is a part of the engine, or leads to one. The host answers for those. */
    private boolean isEngines(SourceProperty field, SourceClass type) {
        HostType host = inventory.host().orElse(null);
        if (host == null) {
            return false;
        }
        boolean ofBase = symbols.lineage(host.base()).contains(field.owner())
                || inventory
                        .engine()
                        .filter(engine -> engine.declares(field.owner()))
                        .isPresent();
        boolean isPart = field.type()
                .hasClass(held -> held.equals(host.hostClass())
                        || symbols.knownLineage(held).contains(host.base()));
        return inventory.isEngineHandle(field.type()) || (host.hosts(type) && (ofBase || isPart));
    }
}
