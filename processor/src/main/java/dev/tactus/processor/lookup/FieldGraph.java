package dev.tactus.processor.lookup;

import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceMember;
import dev.tactus.processor.source.SourceProperty;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What classes keep in their fields, and which classes they reach through them. Instances and saves both ask here. */
public final class FieldGraph {
    private final Symbols symbols;
    private final Map<SourceClass, Map<SourceClass, SourceMember>> reached = new HashMap<>();
    private final Map<SourceClass, Map<SourceClass, SourceMember>> byLineage = new HashMap<>();

    FieldGraph(Symbols symbols) {
        this.symbols = symbols;
    }

    /** Whether an instance has any field that a system could write. */
    public boolean hasFields(SourceType type) {
        for (SourceClass owner : symbols.lineage(type)) {
            if (!Symbols.is(owner, Object.class)
                    && !Symbols.is(owner, Enum.class)
                    && owner.properties().stream().anyMatch(SourceProperty::isInstanceField)) {
                return true;
            }
        }
        return false;
    }

    /** Whether it has fields, or is a Kotlin object with a property that is no constant, although that field is static. */
    public boolean hasState(SourceType type) {
        return hasFields(type)
                || type.sourceClass().filter(SourceClass::isKotlin).stream()
                        .filter(found -> found.constructors().stream()
                                .allMatch(each -> each.visibility() == Declaration.Visibility.PRIVATE))
                        .flatMap(found -> found.properties().stream())
                        .filter(property ->
                                property.isStored() && !property.type().isSame(type))
                        .anyMatch(property ->
                                !property.isFinal() || !property.type().isPlain());
    }

    /** The instance fields of a class that hold state. {@code given} is what the constructor that builds it takes. */
    public Stream<SourceProperty> stateFields(SourceClass type, List<SourceType> given) {
        return symbols.lineage(type).stream()
                .flatMap(owner -> owner.properties().stream())
                .filter(field -> field.isInstanceField() && !field.isTransient())
                .filter(field -> !field.isFinal() || !isFixed(field.type(), given));
    }

    private static boolean isFixed(SourceType type, List<SourceType> given) {
        return type.isPlain()
                || type.hasClass(found -> found.kind() == SourceClass.Kind.ENUM)
                || given.stream().anyMatch(taken -> taken.erasure().isSubtypeOf(type.erasure()));
    }

    /**
     * The classes that a root reaches through fields, elements and type arguments, the nearest first, each with the
     * member that holds it. The walk enters no dispatcher and no field of the JDK.
     */
    public Map<SourceClass, SourceMember> reachedFrom(SourceClass root) {
        return reached.computeIfAbsent(root, this::walk);
    }

    /** The same, with each supertype of those classes too. */
    public Map<SourceClass, SourceMember> holdersByLineage(SourceClass root) {
        return byLineage.computeIfAbsent(root, unused -> {
            Map<SourceClass, SourceMember> all = new HashMap<>();
            reachedFrom(root)
                    .forEach((type, holder) -> symbols.lineage(type).forEach(each -> all.putIfAbsent(each, holder)));
            return Collections.unmodifiableMap(all);
        });
    }

    private Map<SourceClass, SourceMember> walk(SourceClass root) {
        Map<SourceClass, SourceMember> found = new LinkedHashMap<>();
        Deque<SourceMember> next = new ArrayDeque<>(fieldsOf(root));
        if (root.isInterface()) {
            symbols.methods(root).stream()
                    .map(Method::element)
                    .filter(SourceFunction::isAccessor)
                    .forEach(next::add);
        }
        while (!next.isEmpty()) {
            SourceMember member = next.remove();
            SourceType declared =
                    member.owner().equals(root) || !symbols.lineage(root).contains(member.owner())
                            ? member.valueType()
                            : member.valueTypeIn(root.type());
            for (SourceClass type : classesIn(declared)) {
                if (found.putIfAbsent(type, member) == null) {
                    next.addAll(fieldsOf(type));
                }
            }
        }
        return Collections.unmodifiableMap(found);
    }

    /** The classes that a value of a type is or may hold: its own, its elements', and its supertypes' type arguments. */
    public Set<SourceClass> classesIn(SourceType type) {
        Set<SourceClass> found = new LinkedHashSet<>();
        Deque<SourceType> next = new ArrayDeque<>(List.of(type));
        while (!next.isEmpty()) {
            SourceType part = next.remove();
            SourceClass declared = part.sourceClass().orElse(null);
            if (declared == null) {
                next.addAll(part.kind() == SourceType.Kind.WILDCARD ? part.supertypes() : part.arguments());
            } else if (isEntered(declared)) {
                next.addAll(part.arguments());
                if (found.add(declared) && !declared.isInJdk()) {
                    symbols.lineage(declared).forEach(each -> next.addAll(inheritedArguments(each)));
                }
            }
        }
        return found;
    }

    /** An interface has no fields, so a class that implements {@code Listener<Enemy>} holds no enemy for that. */
    private static List<SourceType> inheritedArguments(SourceClass type) {
        return type.supertypes().stream()
                .filter(parent -> type.isInterface()
                        || parent.sourceClass().filter(SourceClass::isInterface).isEmpty())
                .flatMap(parent -> parent.arguments().stream())
                .toList();
    }

    /** A clean build has yet to write its dispatchers, so no build looks into one. A {@code Class} holds no instance. */
    private boolean isEntered(SourceClass type) {
        return !symbols.knownLineage(type).isEmpty()
                && !Symbols.is(type, Class.class)
                && !symbols.isSubclass(type, RuntimeNames.DISPATCHER);
    }

    /** By name within each class, since compilers disagree on their order. Those that a subclass hides count too. */
    private List<SourceProperty> fieldsOf(SourceClass type) {
        return symbols.lineage(type).stream()
                .filter(owner -> !owner.isInJdk())
                .flatMap(owner -> owner.properties().stream().sorted(Comparator.comparing(SourceProperty::name)))
                .toList();
    }
}
