package dev.tactus.processor.lookup;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.tactus.PhaseType;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.source.Compilation;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceMember;
import dev.tactus.processor.source.SourceProperty;
import dev.tactus.processor.source.SourceType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Questions about classes and what they inherit. Each is worked out once. */
public final class Symbols {
    public final Compilation compilation;
    public final FieldGraph fieldGraph = new FieldGraph(this);
    private final Map<SourceClass, Set<SourceClass>> lineages = new HashMap<>();
    private final Map<SourceClass, Set<ClassName>> lineageNames = new HashMap<>();
    private final Map<SourceClass, Methods> methods = new HashMap<>();
    private final Map<SourceClass, List<SourceProperty>> fields = new HashMap<>();

    private final Map<String, List<SourceClass>> files = new HashMap<>();

    private record Methods(List<Method> all, Map<String, List<Method>> byName) {}

    public Symbols(Compilation compilation) {
        this.compilation = compilation;
    }

    public Optional<SourceClass> find(ClassName name) {
        return compilation.find(name.canonicalName());
    }

    /** The class that declares a member, or a class itself. */
    public static SourceClass classOf(Declaration declaration) {
        return declaration instanceof SourceMember member ? member.owner() : (SourceClass) declaration;
    }

    /** A class with {@code ?} for each type argument. An inner class has those of the classes around it too. */
    public static TypeName withWildcards(SourceClass type) {
        List<TypeName> wildcards =
                Collections.nCopies(type.type().arguments().size(), WildcardTypeName.subtypeOf(Object.class));
        if (type.isInner() && withWildcards(type.outer().orElseThrow()) instanceof ParameterizedTypeName outer) {
            return outer.nestedClass(type.name(), wildcards);
        }
        return wildcards.isEmpty()
                ? type.className()
                : ParameterizedTypeName.get(type.className(), wildcards.toArray(TypeName[]::new));
    }

    /** A class's supertypes and then itself, each after its own supertypes, superclasses before interfaces. */
    public Set<SourceClass> lineage(SourceClass type) {
        Set<SourceClass> known = lineages.get(type);
        if (known == null) {
            // Stands in meanwhile, in case broken source has a class extend itself.
            lineages.put(type, Set.of());
            Set<SourceClass> lineage = new LinkedHashSet<>();
            try {
                for (SourceType parent : type.supertypes()) {
                    if (parent.kind() == SourceType.Kind.MISSING) {
                        throw new UnresolvedType(parent.toString(), Site.of(type));
                    }
                    parent.sourceClass().ifPresent(found -> lineage.addAll(lineage(found)));
                }
            } finally {
                lineages.remove(type);
            }
            lineage.add(type);
            known = Collections.unmodifiableSet(lineage);
            lineages.put(type, known);
        }
        return known;
    }

    /** That of a type's class, and none for a primitive or array. */
    public Set<SourceClass> lineage(SourceType type) {
        return type.sourceClass().map(this::lineage).orElse(Set.of());
    }

    public Set<ClassName> lineageNames(SourceClass type) {
        return lineageNames.computeIfAbsent(type, unused -> {
            Set<ClassName> all = new HashSet<>(Set.of(ClassName.OBJECT));
            lineage(type).forEach(each -> all.add(each.className()));
            return Collections.unmodifiableSet(all);
        });
    }

    /** Whether the first class lies strictly below the second. */
    public boolean isBelow(SourceClass type, SourceClass parent) {
        return !type.equals(parent) && lineage(type).contains(parent);
    }

    /** Those of some classes, or of their members, that none of the others lies below. */
    public <D extends Declaration> List<D> nearest(List<D> declarations) {
        return declarations.stream()
                .filter(far -> declarations.stream().noneMatch(near -> isBelow(classOf(near), classOf(far))))
                .toList();
    }

    public boolean isSubclass(SourceClass type, Class<?> parent) {
        return isSubclass(type, parent.getName());
    }

    /** For the runtime's types, which are known by their qualified names. */
    public boolean isSubclass(SourceClass type, String parent) {
        for (SourceClass found : lineage(type)) {
            if (found.qualifiedName().equals(parent)) {
                return true;
            }
        }
        return false;
    }

    public boolean isSubclass(SourceType type, Class<?> parent) {
        return isSubclass(type, parent.getName());
    }

    public boolean isSubclass(SourceType type, String parent) {
        return type.hasClass(found -> isSubclass(found, parent));
    }

    public static boolean is(SourceClass type, Class<?> other) {
        return type.qualifiedName().equals(other.getName());
    }

    public boolean isPhase(SourceClass type) {
        return !is(type, PhaseType.class) && isSubclass(type, PhaseType.class);
    }

    /** The methods that a class has, inherited ones first, less those of {@code Object}. */
    public List<Method> methods(SourceClass type) {
        return methods.computeIfAbsent(type, this::findMethods).all();
    }

    public List<Method> methods(SourceClass type, String name) {
        return methods.computeIfAbsent(type, this::findMethods).byName().getOrDefault(name, List.of());
    }

    /** Where a bare name is looked up: in its own class, and if that is a Kotlin file that lacks it, in its package. */
    public List<SourceClass> ownersOf(SourceClass self, Predicate<SourceClass> hasName) {
        List<SourceClass> others = !self.isFile() || hasName.test(self)
                ? List.of()
                : namespaceOf(self).stream().filter(hasName).toList();
        return others.isEmpty() ? List.of(self) : others;
    }

    /** The classes whose functions overload each other: a class alone, or all the Kotlin files of a package. */
    public List<SourceClass> namespaceOf(SourceClass type) {
        return type.isFile() ? files.computeIfAbsent(type.packageName(), this::filesIn) : List.of(type);
    }

    private List<SourceClass> filesIn(String packageName) {
        return compilation.classesIn(packageName).stream()
                .filter(SourceClass::isFile)
                .toList();
    }

    /** The method of a class that a declaration in its lineage is part of. */
    public Optional<Method> methodOf(SourceClass type, SourceFunction declared) {
        return methods(type, declared.name()).stream()
                .filter(method -> method.declarations().contains(declared))
                .findFirst();
    }

    private Methods findMethods(SourceClass type) {
        Methods found = new Methods(new ArrayList<>(), new HashMap<>());
        for (SourceClass owner : lineage(type)) {
            if (is(owner, Object.class)) {
                continue;
            }
            for (SourceFunction declared : owner.functions()) {
                if (declared.isStatic() && owner.isInterface() && !owner.equals(type)) {
                    continue;
                }
                List<Method> namesakes = found.byName().computeIfAbsent(declared.name(), unused -> new ArrayList<>());
                if (namesakes.stream().noneMatch(method -> method.absorb(declared, type))) {
                    Method method = new Method(declared);
                    namesakes.add(method);
                    found.all().add(method);
                }
            }
        }
        return found;
    }

    /** The fields that a class declares or inherits, by name, since compilers disagree on their order. */
    public List<SourceProperty> fields(SourceClass type) {
        return fields.computeIfAbsent(type, unused -> {
            Map<String, SourceProperty> byName = new TreeMap<>();
            lineage(type).forEach(owner -> owner.properties().forEach(field -> byName.put(field.name(), field)));
            return List.copyOf(byName.values());
        });
    }

    public boolean throwsChecked(SourceFunction.Signature signature) {
        return !signature.thrown().isEmpty()
                && signature.thrown().stream()
                        .anyMatch(thrown ->
                                !isSubclass(thrown, RuntimeException.class) && !isSubclass(thrown, Error.class));
    }

    /** The lineage of a class that no schedule needs, or none if one of its supertypes is not on the class path. */
    public Set<SourceClass> knownLineage(SourceClass type) {
        try {
            return lineage(type);
        } catch (UnresolvedType e) {
            return Set.of();
        }
    }
}
