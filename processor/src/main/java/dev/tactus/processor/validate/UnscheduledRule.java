package dev.tactus.processor.validate;

import dev.tactus.Phase;
import dev.tactus.Pipeline;
import dev.tactus.SystemBundle;
import dev.tactus.processor.collect.Readers;
import dev.tactus.processor.collect.SystemFinder;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.declare.HiddenFunctions;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.lookup.Method;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.validate.Usage.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Warns of what a class in source declares, and no schedule of the build puts to use.
 *
 * @param extended the direct supertypes of the classes in source
 */
record UnscheduledRule(Readers readers, Symbols symbols, List<Usage> usages, Set<SourceClass> extended) {
    /** The methods of a phase that look like systems. */
    static List<Problem> inPhase(SourceClass phase, Symbols symbols) {
        String fix = phase.isInterface()
                ? "Move it out of the phase, into a class that is listed in @Schedule."
                : "To place a class in a phase, give it @Phase, and do not implement the phase.";
        return symbols.methods(phase).stream()
                .filter(method -> SystemFinder.isMarked(method) || SystemFinder.isDefaultEntry(method))
                .map(method -> Tag.UNSCHEDULED
                        .at(
                                method.element().owner().equals(phase)
                                        ? SystemFinder.siteOf(method.element())
                                        : Site.of(phase))
                        .cause(
                                "%s.%s never runs: %s is a phase, and not a class of systems.",
                                phase, method.name(), phase)
                        .fix(fix))
                .toList();
    }

    void warn(SourceClass type) {
        List<Problem> found = new ArrayList<>(symbols.isPhase(type) ? inPhase(type, symbols) : systems(type));
        if (found.isEmpty()) {
            whole(type)
                    .or(() -> plainEntry(type))
                    .ifPresent(problem -> found.add(problem.about(Problem.systemsOf(type.className()))));
        }
        if (found.isEmpty() || is(Kind.LISTED, type)) {
            Stream.concat(type.constructors().stream(), type.functions().stream())
                    .flatMap(method -> parameters(method).stream())
                    .forEach(found::add);
        }
        if (!type.isFinal() && !is(Kind.MARKS_CHECKED, type)) {
            MisplacementRule.marksForRoots(type)
                    .forEach(mirror -> found.add(mirror.problem(Tag.UNSCHEDULED)
                            .cause("has no effect: no root has that member.")
                            .fix("Move it to the class, or to a resource of the root.")));
        }
        hidden(type).ifPresent(found::add);
        found.forEach(readers.problems());
    }

    /** Where a schedule has the class, its error about the same systems came first, and stands for this. */
    private Optional<Problem> hidden(SourceClass type) {
        return type.hiddenFunctions().stream()
                .filter(function -> HiddenFunctions.isMarked(function) && !type.isAbstract())
                .findFirst()
                .map(function -> inNoSchedule(type.label() + "." + function.name(), Site.of(type), type)
                        .about(Problem.systemsOf(type.className())));
    }

    private List<Problem> systems(SourceClass type) {
        return type.functions().stream()
                .filter(method ->
                        Annotations.isMarked(method) && usages.stream().noneMatch(usage -> usage.schedules(method)))
                .map(method -> neverRuns(method, SystemFinder.siteOf(method), type))
                .toList();
    }

    private Optional<Problem> whole(SourceClass type) {
        Optional<Mirror> own = Annotations.forSystemsOn(type);
        Optional<Mirror> list = Mirror.find(type, SystemBundle.class);
        if (list.isPresent() && readers.bundles().members(type).stream().anyMatch(this::isIdle)) {
            return Optional.of(noEffect(own.orElse(list.get()), "bundle", type));
        }
        if (symbols.isPhase(type)) {
            // An empty phase that has only a place loses nothing by being left out.
            return Mirror.find(type, Pipeline.class)
                    .filter(unused -> !is(Kind.USED, type))
                    .or(() -> Annotations.traitsOn(type).stream()
                            .filter(mirror -> !mirror.is(Phase.class) && !is(Kind.USED, type))
                            .findFirst())
                    .map(mirror -> noEffect(mirror, "phase", type));
        }
        if (readers.bundles().isBundle(type)) {
            return own.filter(unused -> !is(Kind.LISTED, type)).map(mirror -> noEffect(mirror, "bundle", type));
        }

        if (is(Kind.USED, type)
                || !readers.finder().isAnnotated(type)
                || (type.isAbstract() && (own.isEmpty() || extended.contains(type)))) {
            return Optional.empty();
        }
        if (own.isEmpty() && symbols.lineage(type).stream().anyMatch(each -> is(Kind.SUPPLIED, each))) {
            return Optional.empty();
        }
        Site site = own.map(Mirror::site).orElse(Site.of(type));
        if (!is(Kind.LISTED, type)) {
            return Optional.of(neverRuns(type, site, type));
        }
        Problem.Draft never = Tag.UNSCHEDULED.at(site).cause("%s never runs: ", type);
        return Optional.of(
                type.isAbstract()
                        ? never.cause("no schedule has a class that extends it.")
                                .fix("List one, or remove the annotation.")
                        : never.cause("it inherits annotations for systems, but has no system.")
                                .fix(SystemFinder.ADD_SYSTEM));
    }

    /** Where no schedule runs anything, a plain {@code update} was surely meant to. */
    private Optional<Problem> plainEntry(SourceClass type) {
        if (!usages.stream().allMatch(usage -> usage.runsNothing)) {
            return Optional.empty();
        }
        return type.functions().stream()
                .filter(method -> SystemFinder.isDefaultEntry(new Method(method)) && !method.isAbstract())
                .findFirst()
                .map(method -> Tag.UNSCHEDULED
                        .at(method)
                        .cause("%s never runs: it has no annotation, and the schedule has no system at all.", method)
                        .fix("Put @Phase(Update.class) on it."));
    }

    private boolean isIdle(SourceClass member) {
        return !readers.bundles().isBundle(member)
                && !is(Kind.USED, member)
                && !is(Kind.PHASE_OR_MACHINE, member)
                && !isExcluded(member);
    }

    /** An override may repeat the annotations of a method that is called. */
    private Optional<Problem> parameters(SourceFunction method) {
        Optional<Mirror> first = method.parameters().stream()
                .flatMap(parameter -> Mirror.on(parameter).stream())
                .findFirst();
        if (first.isEmpty() || Annotations.isMarked(method) || method.isCopiedToOuterClass()) {
            return Optional.empty();
        }
        List<SourceFunction> declarations = symbols.methodOf(method.owner(), method)
                .map(Method::declarations)
                .orElse(List.of(method));
        if (declarations.stream().anyMatch(each -> usages.stream().anyMatch(usage -> usage.calls(each)))) {
            return Optional.empty();
        }
        if (method.isConstructor()) {
            return Optional.of(first.get()
                    .problem(Tag.UNSCHEDULED)
                    .cause("has no effect: no dispatcher builds that class.")
                    .fix("Remove it, or list the class and supply no instance of it."));
        }
        if (Annotations.isDefaultName(method.name())) {
            // Where its class is listed, it has the warning of an entry that is passed over.
            return is(Kind.LISTED, method.owner()) && !Annotations.isRoot(method.owner())
                    ? Optional.empty()
                    : Optional.of(neverRuns(method, Site.of(method), method.owner()));
        }
        return Optional.of(Tag.UNSCHEDULED
                .at(method)
                .cause(
                        "%s never runs: %s alone does not make a system.",
                        method, first.get().name())
                .fix("Give it a @Phase."));
    }

    private Problem neverRuns(Declaration what, Site site, SourceClass type) {
        if (symbols.lineage(type).stream().anyMatch(each -> is(Kind.HOSTED, each))) {
            return Tag.UNSCHEDULED
                    .at(site)
                    .cause(
                            "The annotations of %s have no effect: no schedule lists %s.",
                            what, what.equals(type) ? "it" : "its class")
                    .fix(list(type));
        }
        return inNoSchedule(what.label(), site, type);
    }

    private Problem inNoSchedule(String what, Site site, SourceClass type) {
        return Tag.UNSCHEDULED
                .at(site)
                .cause(what + " never runs: no schedule has it.")
                .fix(list(type));
    }

    private Problem noEffect(Mirror mirror, String kind, SourceClass type) {
        return mirror.problem(Tag.UNSCHEDULED)
                .cause("has no effect: no schedule has that " + kind + ".")
                .fix(list(type));
    }

    /** A list ends the search of the root's own package, so a root that has none is told to name that package too. */
    private String list(SourceClass type) {
        Usage usage = usages.stream()
                .filter(each -> each.home.equals(type.packageName()))
                .findFirst()
                .orElse(usages.get(0));
        String name = type.label();
        boolean searchable =
                !symbols.isPhase(type) && !type.isAbstract() && !usage.packages.contains(type.packageName());
        if (type.isFile() || (usages.size() == 1 && searchable && !usage.packages.isEmpty())) {
            String all = Stream.concat(usage.packages.stream(), Stream.of(type.packageName()))
                    .distinct()
                    .collect(Collectors.joining("\", \""));
            return "Give the @Schedule of %s packages = {\"%s\"}%s."
                    .formatted(usage.root, all, type.isFile() ? "" : ", or name " + name + ".class in exclude");
        }
        return usages.size() == 1 && usage.searchesHome
                ? "Give the @Schedule of %s value = %s.class and packages = {\"%s\"}, or name it in exclude."
                        .formatted(usage.root, name, usage.packages.get(0))
                : "List %s.class in a @Schedule, or name it in exclude.".formatted(name);
    }

    boolean is(Kind kind, SourceClass type) {
        return usages.stream().anyMatch(usage -> usage.has(kind, type));
    }

    boolean isExcluded(SourceClass type) {
        return usages.stream().anyMatch(usage -> usage.exclusions.excludes(type, symbols));
    }
}
