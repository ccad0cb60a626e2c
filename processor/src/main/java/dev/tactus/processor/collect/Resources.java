package dev.tactus.processor.collect;

import dev.tactus.processor.declare.SafetyReader;
import dev.tactus.processor.lookup.Access;
import dev.tactus.processor.lookup.Symbols;
import dev.tactus.processor.lookup.TypeIndex;
import dev.tactus.processor.model.Safety;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import dev.tactus.processor.model.problem.KotlinWording;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceMember;
import dev.tactus.processor.source.SourceType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The members of a root that systems may take. */
public final class Resources {
    /** A resource, with its declaration, and its type as a member of the root. */
    public record Entry(Value.Resource value, SourceMember member, SourceType type) {
        public String name() {
            return value.name();
        }

        public boolean isStatic() {
            return member.isStatic();
        }

        /** A static field of a primitive type or {@code String}, which is seldom meant as a resource. */
        public boolean isConstant() {
            return isStatic() && type.isPlain();
        }
    }

    /** A member that would be a resource if the dispatcher could read it. */
    public record Hidden(SourceMember member, SourceType type, String fix) {}

    /** An object of the user's that methods are called on. */
    public record Receiver(Value value, SourceType type) {}

    public final Access access;
    private final Symbols symbols;
    private final SourceClass root;
    private final Value.Root rootValue;
    private final Map<String, Entry> byName;
    private final TypeIndex<Entry> entries;
    private final List<Hidden> hidden;

    Resources(Symbols symbols, SourceClass root) {
        this.symbols = symbols;
        this.root = root;
        this.access = new Access(root);
        this.entries = new TypeIndex<>(symbols);
        Safety safety = SafetyReader.of(root.type(), symbols);
        this.rootValue = new Value.Root(
                root.label(),
                safety == Safety.PLAIN ? Safety.SERIAL_ONLY : safety,
                symbols.fieldGraph.hasFields(root.type()));
        ResourceReader members = new ResourceReader(symbols, root);
        this.byName = members.readable;
        this.hidden = members.hidden;
        byName.values().forEach(entry -> entries.add(entry.type(), entry));
    }

    public boolean isOwnDispatcher(SourceType type) {
        return RootReader.isDispatcherOf(root, type);
    }

    public SourceClass root() {
        return root;
    }

    /** Whether a class is the root or lies above it, or a member is of such a class. */
    public boolean isOfRoot(Declaration declaration) {
        return symbols.lineage(root).contains(Symbols.classOf(declaration));
    }

    /** The package of the root and its dispatcher. */
    public String home() {
        return root.packageName();
    }

    public Value.Root rootValue() {
        return rootValue;
    }

    public Optional<Entry> named(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    public TypeIndex<Entry> entries() {
        return entries;
    }

    public List<Hidden> hidden() {
        return hidden;
    }

    /** A static field is a resource only where no other is, since most are mere constants. */
    public static List<Entry> ownFirst(List<Entry> found) {
        List<Entry> own = found.stream().filter(entry -> !entry.isStatic()).toList();
        return own.isEmpty() ? found : own;
    }

    /** The resources that are instances of a class, or just those of exactly that class if there are any. */
    public List<Entry> instancesOf(SourceClass type) {
        List<Entry> found = entries.candidates(type).stream()
                .filter(entry -> symbols.lineage(entry.type()).contains(type))
                .toList();
        List<Entry> exact = found.stream()
                .filter(entry -> entry.type().sourceClass().orElseThrow().equals(type))
                .toList();
        return ownFirst(exact.isEmpty() ? found : exact);
    }

    /** The root, or its one resource, that the methods of a class run on. */
    public Optional<Receiver> receiverOf(SourceClass type) {
        List<Entry> supplied = instancesOf(type);
        if (type.equals(root) || (supplied.isEmpty() && isOfRoot(type))) {
            return Optional.of(new Receiver(rootValue, root.type()));
        }
        if (supplied.size() != 1) {
            return Optional.empty();
        }
        SourceType given = supplied.get(0).type();
        return Optional.of(new Receiver(
                supplied.get(0).value(), given.kind() == SourceType.Kind.CLASS ? given.capture() : given.erasure()));
    }

    /** The fix for a missing resource: to open up a member that would do, or else the line to add. */
    public String fixFor(Predicate<SourceType> test, String type, String name) {
        for (Hidden other : hidden) {
            if (test.test(other.type())) {
                return Wording.format(
                        "%s.%s would do, but the dispatcher cannot read it. %s",
                        root, other.member().name(), other.fix());
            }
        }
        return fixToAdd(type, name);
    }

    public String fixToAdd(String type, String name) {
        String rootName = root.label();
        if (root.isKotlin()) {
            return "Add this property to %s: val %s: %s".formatted(rootName, name, type);
        }
        if (root.kind() == SourceClass.Kind.RECORD) {
            return "Add this component to %s: %s %s".formatted(rootName, type, name);
        }
        return root.isInterface()
                ? "Add this accessor to %s: %s %s();".formatted(rootName, type, name)
                : "Add this field to %s: final %s %s;".formatted(rootName, type, name);
    }

    /** The resources that have a type of the runtime, such as {@code Workers}. */
    public List<Entry> ofType(String qualifiedName) {
        return ownFirst(entries.all().stream()
                .filter(entry -> symbols.isSubclass(entry.type(), qualifiedName))
                .toList());
    }

    /** A type, in the language of the root. */
    public String spelt(SourceType type) {
        return root.isKotlin() ? KotlinWording.type(type.name()) : type.label();
    }
}
