package dev.tactus.processor.collect;

import dev.tactus.EntryMethod;
import dev.tactus.processor.declare.Mirror;
import dev.tactus.processor.lookup.Method;
import dev.tactus.processor.lookup.RuntimeNames;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceType;
import java.util.List;
import java.util.Optional;

/**
 * What the type of a root's {@code SystemHost} says: which classes are hosted, and which of their methods is a system.
 *
 * @param value the host, which is missing if the dispatcher cannot read it
 * @param base the type of the engine's systems
 * @param entry the method of {@code base} that the engine would call, unless that could not be told
 */
public record HostType(
        Symbols symbols,
        SourceClass root,
        Value value,
        SourceClass hostClass,
        SourceClass base,
        Optional<SourceFunction> entry) {
    /** A private field's class may have a supertype that is not on the class path, and is then no host. */
    static boolean isHost(SourceClass type, Symbols symbols) {
        return !symbols.knownLineage(type).isEmpty() && symbols.isSubclass(type, RuntimeNames.SYSTEM_HOST);
    }

    /** The root's host, if it has one. */
    public static Optional<HostType> of(Resources resources, Symbols symbols, Problems problems) {
        SourceClass root = resources.root();
        List<Resources.Entry> hosts = resources.ofType(RuntimeNames.SYSTEM_HOST);
        boolean isRoot = isHost(root, symbols);
        if (hosts.size() + (isRoot ? 1 : 0) > 1) {
            List<String> names = hosts.stream().map(Resources.Entry::name).toList();
            problems.accept(Tag.CONFLICT
                    .at(hosts.get(hosts.size() - 1).member())
                    .cause("%s has several hosts: %s%s.", root, isRoot ? "itself, and " : "", names)
                    .fix("Keep one, and give each other engine a schedule of its own."));
        }
        if (isRoot) {
            return read(root, resources.rootValue(), root.type(), Site.of(root), symbols, problems);
        }
        if (!hosts.isEmpty()) {
            Resources.Entry host = hosts.get(0);
            return read(root, host.value(), host.type(), Site.of(host.member()), symbols, problems);
        }
        for (Resources.Hidden hidden : resources.hidden()) {
            if (hidden.type().hasClass(type -> isHost(type, symbols))) {
                Site site = Site.of(hidden.member());
                String cause = "%s is the engine that owns the listed systems, but the dispatcher cannot read it.";
                Problem problem =
                        Tag.INACCESSIBLE.at(site).cause(cause, hidden.member()).fix(hidden.fix());
                return read(
                        root, Value.Missing.of("host", problem, problems), hidden.type(), site, symbols, unused -> {});
            }
        }
        return Optional.empty();
    }

    private static Optional<HostType> read(
            SourceClass root, Value value, SourceType type, Site site, Symbols symbols, Problems problems) {
        SourceClass hostClass = type.sourceClass().orElseThrow();
        Optional<SourceClass> base = type.viewAs(RuntimeNames.SYSTEM_HOST)
                .flatMap(view -> view.arguments().stream().findFirst())
                .flatMap(SourceType::readBound)
                .flatMap(SourceType::sourceClass)
                .filter(found -> !Symbols.is(found, Object.class));
        Optional<SourceFunction> entry = base.flatMap(found -> entryOf(hostClass, found, symbols));
        if (entry.isEmpty()) {
            String lack = base.map(found -> "which method of " + found.label() + " its engine calls")
                    .orElse("what type its systems have");
            problems.accept(Tag.INVALID_ROOT
                    .at(site)
                    .cause("The host %s does not say %s.", type, lack)
                    .fix("Declare it as a class that gives SystemHost a type argument,"
                            + " and names one void method of that type with @EntryMethod."));
        }
        return base.map(found -> new HostType(symbols, root, value, hostClass, found, entry));
    }

    /** A host that names none means its systems' {@code run} or {@code update}. */
    private static Optional<SourceFunction> entryOf(SourceClass hostClass, SourceClass base, Symbols symbols) {
        List<SourceFunction> named = Mirror.inherited(hostClass, EntryMethod.class, symbols)
                .map(mirror -> symbols.methods(base, mirror.string("value")).stream())
                .orElseGet(() -> symbols.methods(base).stream().filter(SystemFinder::isDefaultEntry))
                .filter(method -> method.isVoid() && !method.isStatic())
                .map(Method::element)
                .toList();
        return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
    }

    public boolean isStepping() {
        return symbols.isSubclass(hostClass, RuntimeNames.STEPPING_HOST);
    }

    /** Whether the engine owns the instance of a class. */
    public boolean hosts(SourceClass type) {
        return !symbols.lineage(root).contains(type) && symbols.lineage(type).contains(base);
    }

    /** Whether a system of the engine could be an instance of a class or interface. */
    public boolean mayHaveSystemsOf(SourceClass type) {
        return hosts(type) || type.isInterface() || (type.isAbstract() && base.isInterface());
    }

    /** The method of a class that the engine would call, if the class is hosted. */
    public Optional<Method> entryIn(SourceClass type) {
        return entry.filter(unused -> hosts(type)).flatMap(method -> symbols.methodOf(type, method));
    }

    /** The mistake of a hosted system that is to leave the driving thread. Its adapter may have a class for that. */
    public Problem offThread(SourceClass type, String annotation, Site site) {
        String fix = symbols.lineage(hostClass).stream()
                .flatMap(owner -> symbols.compilation.find(owner.packageName() + ".ParallelIteratingSystem").stream())
                .filter(this::hosts)
                .findFirst()
                .map(parallel -> "have it extend " + parallel.qualifiedName())
                .orElse("call Workers.forRange from it");
        return Tag.CONFLICT
                .at(site)
                .cause(
                        "%s cannot hold for %s, since the systems of %s must run on the thread that drives it.",
                        annotation, type, hostClass)
                .fix("Remove that, and to spread its entities over the cores, " + fix + ".")
                .about("thread of " + (site.element() instanceof Declaration marked ? marked.label() : type));
    }
}
