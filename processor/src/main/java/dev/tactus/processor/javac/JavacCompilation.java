package dev.tactus.processor.javac;

import dev.tactus.processor.source.Compilation;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** One round's classes and types. Each has one wrapper, which keeps the answers that the compiler would work out anew. */
final class JavacCompilation implements Compilation {
    final Elements elements;
    final Types types;
    final SyntaxTrees syntax;
    final ModuleClasses module;

    private final Map<TypeElement, JavacClass> classes = new HashMap<>();
    private final IdentityHashMap<TypeMirror, SourceType> sourceTypes = new IdentityHashMap<>();
    private final Map<String, List<SourceClass>> packages = new HashMap<>();

    JavacCompilation(ProcessingEnvironment environment, ModuleClasses module) {
        this.elements = environment.getElementUtils();
        this.types = environment.getTypeUtils();
        this.syntax = new SyntaxTrees(environment);
        this.module = module;
    }

    /** Leaves out the class of a compact source file, which no other file can name and javac drops between rounds. */
    List<SourceClass> topLevelIn(Collection<? extends Element> all) {
        return ElementFilter.typesIn(all).stream()
                .filter(type -> !syntax.isCompact(type))
                .<SourceClass>map(this::classOf)
                .toList();
    }

    @Override
    public Optional<SourceClass> find(String qualifiedName) {
        return Optional.ofNullable(elements.getTypeElement(qualifiedName)).map(this::classOf);
    }

    @Override
    public List<SourceClass> classesIn(String packageName) {
        return packages.computeIfAbsent(
                packageName,
                name -> elements.getAllPackageElements(name).stream()
                        .flatMap(each -> topLevelIn(each.getEnclosedElements()).stream())
                        .toList());
    }

    JavacClass classOf(TypeElement element) {
        return classes.computeIfAbsent(element, unused -> new JavacClass(this, element));
    }

    SourceType typeOf(TypeMirror mirror) {
        return sourceTypes.computeIfAbsent(mirror, unused -> new JavacType(this, mirror));
    }

    List<SourceType> typesOf(List<? extends TypeMirror> mirrors) {
        return mirrors.stream().map(this::typeOf).toList();
    }
}
