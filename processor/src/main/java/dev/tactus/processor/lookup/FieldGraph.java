package dev.tactus.processor.lookup;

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
import java.util.Optional;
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

    /** Whether it has fields, or is a Kotlin object that holds state, although its fields are static. */
    public boolean hasState(SourceType type) {
        return hasFields(type)
                || type.hasClass(found -> isObject(found)
                        && stateFields(found, List.of()).findAny().isPresent());
    }

    /**
     * The fields of a class that hold state, static or not, by name. Those of its companion are not among them.
     *
     * @param given the types of the objects that it is handed, and that a final field merely points at
     */
    public Stream<SourceProperty> stateFields(SourceClass type, List<SourceType> given) {
        boolean isObject = isObject(type);
        return storedIn(type)
                .filter(field -> !field.isTransient() && !field.isEnumConstant() && !holds(field, type))
                .filter(field -> field.isAssignable()
                        || ((isObject || field.isInstanceField()) && !isFixed(typeOf(field, type), given)))
                .sorted(Comparator.comparing(SourceProperty::name));
    }

    /** The fields of a companion are static ones of the class around it, and compilers show some in both. */
    private Stream<SourceProperty> storedIn(SourceClass type) {
        Map<String, SourceProperty> ofCompanion = new HashMap<>();
        type.outer().filter(outer -> companionOf(outer).equals(Optional.of(type))).stream()
                .flatMap(outer -> outer.properties().stream())
                .filter(field -> field.isStored() && !field.isInstanceField())
                .forEach(field -> ofCompanion.put(field.name(), field));
        Stream<SourceProperty> own = symbols.lineage(type).stream()
                .filter(owner -> !Symbols.is(owner, Enum.class))
                .flatMap(owner -> owner.properties().stream()
                        .filter(field ->
                                field.isInstanceField() || companionOf(owner).isEmpty()))
                .filter(field -> field.isStored() && !ofCompanion.containsKey(field.name()));
        return Stream.concat(ofCompanion.values().stream(), own);
    }

    private static SourceType typeOf(SourceProperty field, SourceClass type) {
        return field.isInstanceField() && !field.owner().equals(type) ? field.typeIn(type.type()) : field.type();
    }

    private static boolean isFixed(SourceType type, List<SourceType> given) {
        return type.underlying().orElse(type).isPlain()
                || type.hasClass(found -> found.kind() == SourceClass.Kind.ENUM
                        || found.className().isBoxedPrimitive())
                || given.stream()
                        .anyMatch(taken -> taken.erasure().isSubtypeOf(type.erasure())
                                && (taken.isAssignableTo(type) || type.isAssignableTo(taken)));
    }

    /** The companion of a Kotlin class. */
    public Optional<SourceClass> companionOf(SourceClass type) {
        return type.nested().stream()
                .filter(nested -> type.isKotlin() && isHeldIn(type, nested))
                .findFirst();
    }

    private static boolean isObject(SourceClass type) {
        return type.isKotlin()
                && (isHeldIn(type, type)
                        || type.outer().filter(outer -> isHeldIn(outer, type)).isPresent());
    }

    private static boolean isHeldIn(SourceClass owner, SourceClass type) {
        return owner.properties().stream().anyMatch(field -> holds(field, type));
    }

    /** Whether a field is the one that holds a singleton, a Kotlin object or a companion. */
    public static boolean holds(SourceProperty field, SourceClass type) {
        return field.name().equals(field.owner().equals(type) ? "INSTANCE" : type.name())
                && field.isStatic()
                && field.isFinal()
                && field.type().isSame(type.type());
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
