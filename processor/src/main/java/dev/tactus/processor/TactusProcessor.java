package dev.tactus.processor;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import dev.tactus.processor.check.Rules;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.RootType;
import dev.tactus.processor.model.Schedule;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.order.Planner;
import dev.tactus.processor.read.ScheduleReader;
import dev.tactus.processor.read.Survey;
import dev.tactus.processor.read.UnresolvedType;
import dev.tactus.processor.read.Vocabulary;
import dev.tactus.processor.report.Reports;
import dev.tactus.processor.write.DispatcherWriter;
import dev.tactus.processor.write.SourceFile;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Writes a dispatcher for each {@code @Schedule}, in the first round in which all of its types exist. */
@AutoService(Processor.class)
public final class TactusProcessor extends AbstractProcessor {
    private final Survey survey = new Survey();
    private final Reporter reporter = new Reporter();
    private final Set<String> pending = new TreeSet<>();
    private Options options = new Options(Map.of());
    private boolean anyRoot;
    private boolean allRead = true;

    /** For the compiler, which finds it as a service. */
    public TactusProcessor() {}

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
        super.init(environment);
        options = new Options(environment.getOptions());
    }

    @Override
    public Set<String> getSupportedOptions() {
        return options.claimed();
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        // The marker on our own output is claimed too, so that -Xlint:processing has nothing to say.
        return Stream.concat(
                        Vocabulary.all().stream().map(Class::getCanonicalName),
                        Stream.of("dev.tactus.runtime.internal.Generated"))
                .collect(Collectors.toUnmodifiableSet());
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed, they would fail a build with -Xlint:all -Werror.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        reporter.noteSources(round.getRootElements());
        for (Element element : round.getElementsAnnotatedWithAny(
                annotations.stream().filter(Vocabulary::has).toArray(TypeElement[]::new))) {
            survey.add(element);
            if (element instanceof TypeElement root && Vocabulary.isRoot(root)) {
                pending.add(root.getQualifiedName().toString());
                anyRoot = true;
            }
        }
        pending.removeIf(name -> compile(name, round.processingOver()));
        if (round.processingOver()) {
            List<Problem> problems = new ArrayList<>(options.problems());
            try {
                survey.report(processingEnv, anyRoot && allRead, problems::add);
            } catch (RuntimeException e) {
                problems.add(Reporter.internal(e, Site.NONE));
            }
            reporter.report(problems, Site.NONE, processingEnv.getMessager());
        }
        return true;
    }

    /** Returns false if the root must wait for another round. */
    private boolean compile(String name, boolean lastRound) {
        TypeElement root = processingEnv.getElementUtils().getTypeElement(name);
        List<Problem> problems = new ArrayList<>();
        Site site = root == null ? Site.NONE : Site.of(root);
        try {
            Schedule schedule = ScheduleReader.read(requireNonNull(root, name), processingEnv, survey, problems::add);
            site = schedule.root().site();
            Plan plan = Planner.plan(schedule, options.shuffle(), problems::add);
            problems.addAll(Rules.check(plan, problems, options.strict()));
            (Problem.anyError(problems) ? DispatcherWriter.writeEmpty(schedule) : DispatcherWriter.write(plan))
                    .forEach(file -> emit(schedule.root(), root, file, problems::add));
            problems.addAll(new Reports(plan, options.reports(), processingEnv).write(problems, options.lock()));
        } catch (UnresolvedType e) {
            if (!lastRound) {
                return false;
            }
            allRead = false;
            reporter.unresolved(name, e.getMessage(), e.site()).ifPresent(problems::add);
        } catch (RuntimeException | StackOverflowError e) {
            allRead = false;
            problems.add(Reporter.internal(e, site));
        }
        reporter.report(problems, site, processingEnv.getMessager());
        return true;
    }

    private void emit(RootType root, TypeElement element, SourceFile file, Consumer<Problem> problems) {
        try (Writer out = processingEnv
                .getFiler()
                .createSourceFile(file.name().canonicalName(), element)
                .openWriter()) {
            out.write(file.text());
        } catch (IOException e) {
            problems.accept(new Problem(
                    Tag.DUPLICATE_NAME,
                    root.site(),
                    "Cannot write %s, the dispatcher of %s: %s."
                            .formatted(root.dispatcher().simpleName(), Wording.name(root.name()), e.getMessage()),
                    "If another class has that name, rename it or the root."));
        }
    }
}
