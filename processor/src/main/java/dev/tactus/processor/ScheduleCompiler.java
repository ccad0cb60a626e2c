package dev.tactus.processor;

import dev.tactus.processor.bind.Binder;
import dev.tactus.processor.bind.Bindings;
import dev.tactus.processor.check.Rules;
import dev.tactus.processor.collect.Collector;
import dev.tactus.processor.collect.Inventory;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.lookup.UnresolvedType;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.order.Planner;
import dev.tactus.processor.report.ReportFolder;
import dev.tactus.processor.report.Reports;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.validate.ModuleValidator;
import dev.tactus.processor.validate.Validator;
import dev.tactus.processor.write.DispatcherWriter;
import dev.tactus.processor.write.SourceFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Takes each {@code @Schedule} of one build through the stages, in the first round in which all of its types
 * exist. Every front end drives one of these.
 */
public final class ScheduleCompiler {
    private final Options options;
    private final ModuleValidator module = new ModuleValidator();
    private final Reporter reporter = new Reporter();
    private final Set<String> pending = new TreeSet<>();
    private boolean anyRoot;
    private boolean allRead = true;

    /** Takes all of the compiler's options, in which one without a value maps to null. */
    public ScheduleCompiler(Map<String, ? extends @Nullable String> options) {
        this.options = new Options(options);
    }

    /** The options that Tactus answers for, and so need no warning from the compiler. */
    public Set<String> claimedOptions() {
        return options.claimed();
    }

    /**
     * Compiles the roots that can be read by now.
     *
     * @param sources the top-level classes of the module that are new in this round
     * @param last whether no more will come, so that what is missing or left out can be reported
     */
    public void round(FrontEnd front, List<SourceClass> sources, boolean last) {
        reporter.noteSources(sources, front);
        Annotations.handWritten(sources).forEach(type -> {
            module.add(type);
            if (Annotations.isRoot(type)) {
                pending.add(type.qualifiedName());
                anyRoot = true;
            }
        });
        pending.removeIf(name -> compile(name, front, last));
        if (last) {
            List<Problem> problems = new ArrayList<>(options.problems);
            try {
                module.report(front.compilation(), anyRoot && allRead, problems::add);
            } catch (RuntimeException | StackOverflowError e) {
                problems.add(Reporter.internal(e, Site.NONE));
            }
            reporter.report(problems, Site.NONE, front);
        }
    }

    /** Returns false if the root must wait for another round. */
    private boolean compile(String name, FrontEnd front, boolean lastRound) {
        List<Problem> found = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        Site site = Site.NONE;
        try {
            SourceClass root = front.compilation().find(name).orElseThrow();
            site = Site.of(root);
            Optional<Problem> mismatch = RuntimeVersion.check(front.compilation(), site);
            if (mismatch.isPresent()) {
                allRead = false;
                reporter.report(List.of(mismatch.get()), site, front);
                return true;
            }
            Inventory inventory = Collector.collect(root, front.compilation(), found::add);
            Bindings bindings = Binder.bind(inventory, found::add);
            module.add(Validator.validate(inventory, bindings, found::add));
            Schedule schedule = bindings.schedule();
            site = schedule.root().site();
            Plan plan = Planner.plan(schedule, options.shuffle, found::add);
            problems.addAll(Rules.check(plan, found, options.strict));
            front.noteOrigins(Origins.of(inventory, bindings));
            for (SourceFile file :
                    DispatcherWriter.write(plan, bindings.suppressed(), () -> Reports.json(plan), problems)) {
                emit(schedule.root(), file, front, problems::add);
            }
            if (!Problem.anyError(problems)) {
                front.writeKotlin(plan);
            }
            ReportFolder reports = options.reportFolder
                    .map(folder -> ReportFolder.beneath(folder, root.packageName()))
                    .orElseGet(() -> front.reports(schedule.root()));
            problems.addAll(new Reports(plan, options.reports, reports).write(problems, options.lock));
        } catch (UnresolvedType e) {
            if (!lastRound) {
                return false;
            }
            allRead = false;
            problems.addAll(Problem.unconditional(found));
            reporter.unresolved(name, e.getMessage(), e.site(), front).ifPresent(problems::add);
        } catch (RuntimeException | StackOverflowError e) {
            allRead = false;
            problems.addAll(Problem.unconditional(found));
            problems.add(Reporter.internal(e, site));
        }
        reporter.report(problems, site, front);
        return true;
    }

    private static void emit(RootType root, SourceFile file, FrontEnd front, Problems problems) {
        try {
            front.write(root, file);
        } catch (IOException e) {
            if (front.compilation()
                    .find(file.name().canonicalName())
                    .filter(Annotations::isGenerated)
                    .isPresent()) {
                problems.accept(Tag.STALE
                        .at(root.site())
                        .cause(root.dispatcher().simpleName()
                                + " is left from an earlier compile, and this compiler will not let Tactus replace it.")
                        .fix("Rebuild the module from clean."));
                return;
            }
            String role = file.name().equals(root.dispatcher()) ? "the dispatcher" : "a part of the dispatcher";
            problems.accept(Tag.DUPLICATE_NAME
                    .at(root.site())
                    .cause("Cannot write %s, %s of %s: %s.", file.name(), role, root, String.valueOf(e.getMessage()))
                    .fix("If another class has that name, rename it or the root."));
        }
    }
}
