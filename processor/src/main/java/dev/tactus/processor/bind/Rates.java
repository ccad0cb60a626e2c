package dev.tactus.processor.bind;

import dev.tactus.processor.declare.Bundles;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.declare.TimerReader;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.model.trait.Timer;
import dev.tactus.processor.model.trait.TimerTrait;
import dev.tactus.processor.model.trait.Traits;
import dev.tactus.processor.source.SourceClass;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Applies a schedule's {@code rates} to the timers that they name. That of a bundle holds for each of its members. */
final class Rates {
    private record Rate(SourceClass target, double hz, Mirror mirror) {}

    private final Map<SourceClass, Rate> rates = new LinkedHashMap<>();
    private final Map<SourceClass, List<Rate>> reaching = new HashMap<>();
    private final Set<SourceClass> applied = new HashSet<>();
    private final Bundles bundles;
    private final Problems problems;

    Rates(Mirror schedule, Bundles bundles, Problems problems) {
        this.bundles = bundles;
        this.problems = problems;
        for (Mirror mirror : schedule.annotations("rates")) {
            for (SourceClass target : mirror.types("of", problems)) {
                if (rates.putIfAbsent(target, new Rate(target, TimerReader.hz(mirror, problems), mirror)) != null) {
                    problems.accept(second(mirror, target));
                }
            }
        }
        for (Rate rate : rates.values()) {
            Stream.concat(Stream.of(rate.target()), bundles.members(rate.target()).stream())
                    .forEach(member -> reaching.computeIfAbsent(member, unused -> new ArrayList<>())
                            .add(rate));
        }
    }

    private static Problem second(Mirror mirror, SourceClass target) {
        return mirror.problem(Tag.CONFLICT)
                .cause("gives %s a second rate.", target)
                .fix("Remove one.");
    }

    /** The traits of a phase, or of a system of this class, at the schedule's rate: its own, or its innermost bundle's. */
    Traits apply(SourceClass target, Traits traits) {
        List<Rate> all = reaching.getOrDefault(target, List.of());
        Timer timer = traits.timer();
        if (all.isEmpty() || timer == null) {
            return traits;
        }
        all.forEach(rate -> applied.add(rate.target()));
        Rate nearest = all.stream()
                .min(Comparator.comparingInt(
                        rate -> bundles.members(rate.target()).size()))
                .orElseThrow();
        all.stream()
                .filter(rate -> Double.compare(rate.hz(), nearest.hz()) != 0
                        && !bundles.members(rate.target()).contains(nearest.target()))
                .forEach(rate -> problems.accept(second(rate.mirror(), target)));
        return traits.with(new TimerTrait(timer.at(nearest.hz()), traits.timerSite()));
    }

    void reportUnused() {
        rates.forEach((target, rate) -> {
            if (!applied.contains(target)) {
                problems.accept(rate.mirror()
                        .problem(Tag.UNKNOWN_TARGET)
                        .cause("names %s, which has no fixed step or interval in this schedule.", target)
                        .fix("Give it @FixedStep or @Every and list it, or remove the rate."));
            }
        });
    }
}
