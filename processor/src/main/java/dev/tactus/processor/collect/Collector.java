package dev.tactus.processor.collect;

import com.palantir.javapoet.ClassName;
import dev.tactus.PhaseType;
import dev.tactus.States;
import dev.tactus.processor.declare.Declared;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.declare.PhaseReader;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.lookup.UnresolvedType;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.StandardPhases;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.SourceClass;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Fills an {@link Inventory} from what a {@code @Schedule} names: its frame, its list, its open phases and its events. */
public final class Collector {
    private final Mirror schedule;
    private final Readers reading;
    private final Symbols symbols;
    private final Exclusions exclusions;
    private final Consumer<Problem> problems;

    public Collector(Mirror schedule, Readers reading, Exclusions exclusions) {
        this.schedule = schedule;
        this.reading = reading;
        this.symbols = reading.symbols();
        this.exclusions = exclusions;
        this.problems = reading.problems();
    }

    public Inventory read(List<Listing.Item> items, List<SourceClass> open) {
        Inventory inventory = new Inventory(reading, frame());
        Stream.of(StandardPhases.STARTUP, StandardPhases.SHUTDOWN)
                .forEach(phase -> inventory.mention(mention(Declared.Mention.Kind.PHASE, standard(phase))));
        for (Listing.Item item : items) {
            SystemClass owner = item.systems();
            if (owner == null) {
                inventory.addPhase(item.type());
                continue;
            }
            inventory.addSystems(owner);
            if (!exclusions.excludes(item.type(), symbols)) {
                owner.arounds().stream()
                        .flatMap(entry -> SystemFinder.aroundOf(entry.method()).stream())
                        .flatMap(around -> PhaseReader.phases(around, "value", symbols, problems).stream())
                        .forEach(phase -> inventory.mention(mention(Declared.Mention.Kind.PHASE, phase)));
            }
            if (Mirror.isOn(item.type(), States.class)) {
                inventory.mention(mention(Declared.Mention.Kind.STATE, item.type()));
            }
        }
        open.forEach(phase -> inventory.mention(mention(Declared.Mention.Kind.PHASE, phase)));
        schedule.types("events", problems).stream()
                .filter(this::requireEvent)
                .forEach(event -> inventory.mention(mention(Declared.Mention.Kind.EVENT, event)));
        inventory.complete();
        return inventory;
    }

    private Declared.Mention mention(Declared.Mention.Kind kind, SourceClass type) {
        return new Declared.Mention(kind, type, schedule.site());
    }

    private SourceClass frame() {
        Optional<SourceClass> given = schedule.type("frame").filter(symbols::isPhase);
        boolean runsOnce = given.map(SourceClass::className)
                .filter(name -> name.equals(StandardPhases.SHUTDOWN)
                        || name.equals(StandardPhases.STARTUP)
                        || PhaseReader.pipeline(standard(StandardPhases.STARTUP), symbols, problems)
                                .contains(given.get()))
                .isPresent();
        if (runsOnce) {
            problems.accept(schedule.problem(
                    Tag.INVALID_VALUE,
                    "has " + Symbols.name(given.get()) + " as its frame, but that phase runs once.",
                    "Name another phase, or leave frame out."));
        }
        return given.filter(phase -> !runsOnce).orElseGet(() -> standard(StandardPhases.FRAME));
    }

    private SourceClass standard(ClassName phase) {
        return symbols.compilation
                .find(phase.canonicalName())
                .orElseThrow(() -> new UnresolvedType(phase.canonicalName(), Site.NONE));
    }

    private boolean requireEvent(SourceClass type) {
        boolean phase = symbols.isSubclass(type, PhaseType.class);
        if (phase) {
            problems.accept(schedule.problem(
                    Tag.INVALID_VALUE,
                    "has the phase " + Symbols.name(type) + " among its events.",
                    "Move it to the list of systems and phases."));
        }
        return !phase;
    }
}
