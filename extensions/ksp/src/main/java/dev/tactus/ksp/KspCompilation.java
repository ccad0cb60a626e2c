package dev.tactus.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.processing.Dependencies;
import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFile;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.Modifier;
import dev.tactus.processor.source.Compilation;
import dev.tactus.processor.source.SourceClass;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One round's classes, each behind one object. */
final class KspCompilation implements Compilation {
    final Resolver resolver;

    private final Map<String, KspClass> classes = new HashMap<>();
    private final Map<String, Optional<KspClass>> found = new HashMap<>();
    private final Map<String, List<SourceClass>> packages = new HashMap<>();
    private final Map<String, Map<Optional<String>, List<KSPropertyDeclaration>>> variables = new HashMap<>();
    private final Map<String, List<KSFile>> sources;

    KspCompilation(Resolver resolver) {
        this.resolver = resolver;
        this.sources = Nodes.stream(resolver.getAllFiles())
                .collect(Collectors.groupingBy(file -> file.getPackageName().asString()));
    }

    @Override
    public boolean takesKotlin() {
        return true;
    }

    Dependencies everyFile() {
        return new Dependencies(
                true, sources.values().stream().flatMap(List::stream).toArray(KSFile[]::new));
    }

    @Override
    public Optional<SourceClass> find(String qualifiedName) {
        return declared(qualifiedName).map(SourceClass.class::cast).or(() -> {
            String packageName = qualifiedName.substring(0, Math.max(qualifiedName.lastIndexOf('.'), 0));
            return !sources.containsKey(packageName)
                    ? Optional.empty()
                    : classesIn(packageName).stream()
                            .filter(type -> type.qualifiedName().equals(qualifiedName))
                            .findFirst();
        });
    }

    /** A class that is not that of a file. */
    Optional<KspClass> declared(String qualifiedName) {
        return found.computeIfAbsent(
                qualifiedName,
                name -> Optional.ofNullable(resolver.getClassDeclarationByName(resolver.getKSNameFromString(name)))
                        .map(this::classOf));
    }

    boolean isInSource(String qualifiedName) {
        return declared(qualifiedName)
                .filter(type -> Nodes.isInSource(type.declaration))
                .isPresent();
    }

    KspClass classOf(KSClassDeclaration declaration) {
        return classes.computeIfAbsent(Nodes.qualifiedName(declaration), unused -> new KspClass(this, declaration));
    }

    /** Such as {@code kotlin.Int} for {@code java.lang.Integer}. */
    KSClassDeclaration asKotlinSees(KspClass type) {
        return Optional.ofNullable(resolver.mapJavaNameToKotlin(resolver.getKSNameFromString(type.qualifiedName())))
                .map(resolver::getClassDeclarationByName)
                .orElse(type.declaration);
    }

    JavaType.Declared object() {
        return jdk("java.lang.Object");
    }

    JavaType.Declared jdk(String qualifiedName) {
        return JavaType.Declared.raw(declared(qualifiedName).orElseThrow());
    }

    @Override
    public List<SourceClass> classesIn(String packageName) {
        return packages.computeIfAbsent(packageName, this::readPackage);
    }

    /** A Java file may hold classes of other names, which only a walk of the sources is sure to find. */
    private Stream<KSDeclaration> declarationsIn(String packageName) {
        Stream<KSDeclaration> inSource = sources.getOrDefault(packageName, List.of()).stream()
                .sorted(Comparator.comparing(KSFile::getFileName))
                .flatMap(file -> Nodes.stream(file.getDeclarations()));
        return Stream.concat(inSource, Nodes.stream(resolver.getDeclarationsFromPackage(packageName)))
                .distinct();
    }

    /** The top-level {@code var}s that keep their values in the class of a file. */
    List<KSPropertyDeclaration> variablesOf(FileClass file) {
        return variables
                .computeIfAbsent(file.packageName(), this::readVariables)
                .getOrDefault(Optional.of(file.qualifiedName()), List.of());
    }

    private Map<Optional<String>, List<KSPropertyDeclaration>> readVariables(String packageName) {
        return declarationsIn(packageName)
                .filter(KSPropertyDeclaration.class::isInstance)
                .map(KSPropertyDeclaration.class::cast)
                .filter(property -> property.isMutable() && (property.getHasBackingField() || property.isDelegated()))
                .collect(Collectors.groupingBy(property -> facade(resolver.getOwnerJvmClassName(property), property)));
    }

    private List<SourceClass> readPackage(String name) {
        Set<SourceClass> all = new LinkedHashSet<>();
        Map<String, List<KSDeclaration>> byFile = new TreeMap<>();
        declarationsIn(name).forEach(declaration -> {
            if (declaration instanceof KSClassDeclaration type) {
                all.add(classOf(type));
            } else {
                fileClassOf(declaration)
                        .ifPresent(owner -> byFile.computeIfAbsent(owner, unused -> new ArrayList<>())
                                .add(declaration));
            }
        });
        byFile.forEach((owner, functions) -> all.add(new FileClass(this, owner, functions)));
        return List.copyOf(all);
    }

    /** The class in which a top-level declaration has a method. */
    private Optional<String> fileClassOf(KSDeclaration declaration) {
        String owner = null;
        if (declaration instanceof KSFunctionDeclaration function) {
            owner = resolver.getOwnerJvmClassName(function);
        } else if (declaration instanceof KSPropertyDeclaration property && isTest(property)) {
            owner = resolver.getOwnerJvmClassName(property);
        }
        return facade(owner, declaration);
    }

    /** For a compiled {@code @JvmMultifileClass}, KSP names the part, such as {@code Rules__MovementKt}. */
    private static Optional<String> facade(@Nullable String owner, KSDeclaration declaration) {
        return Optional.ofNullable(owner)
                .map(name -> Nodes.isInSource(declaration) ? name : name.replaceFirst("(?<=\\w)__\\w+Kt$", ""))
                .map(name -> name.replace('/', '.'));
    }

    /** Only as a condition can a top-level property be a part of a schedule. */
    private boolean isTest(KSPropertyDeclaration property) {
        return Nodes.standsAlone(property)
                && !Nodes.is(property, Modifier.CONST)
                && property.getType().resolve().equals(resolver.getBuiltIns().getBooleanType());
    }

    /** The classes that these files declare, or are. */
    List<SourceClass> topLevelIn(List<KSFile> files) {
        Set<KSFile> wanted = Set.copyOf(files);
        return files.stream()
                .map(file -> file.getPackageName().asString())
                .distinct()
                .flatMap(name -> classesIn(name).stream())
                .filter(type -> {
                    KSFile file = UtilsKt.getContainingFile(((KspDeclaration) type).node());
                    return file != null && wanted.contains(file);
                })
                .toList();
    }
}
