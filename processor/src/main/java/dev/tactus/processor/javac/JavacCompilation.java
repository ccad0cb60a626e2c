package dev.tactus.processor.javac;

import dev.tactus.processor.source.Compilation;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.Collection;
import java.util.HashMap;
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

/** One round's elements, each behind one object that remembers its answers, since the compiler works each out anew. */
final class JavacCompilation implements Compilation {
    final Elements elements;
    final Types types;
    final SourceFiles files;

    private final Map<Element, JavacDeclaration<?>> declarations = new HashMap<>();
    private final Map<String, List<SourceClass>> packages = new HashMap<>();

    JavacCompilation(ProcessingEnvironment environment) {
        this.elements = environment.getElementUtils();
        this.types = environment.getTypeUtils();
        this.files = new SourceFiles(environment);
    }

    /** Less that of a compact source file, which no other file can name, and javac does not keep between rounds. */
    List<SourceClass> topLevelIn(Collection<? extends Element> all) {
        return ElementFilter.typesIn(all).stream()
                .filter(type -> !files.isCompact(type))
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
        return (JavacClass) declarations.computeIfAbsent(element, unused -> new JavacClass(this, element));
    }

    SourceType typeOf(TypeMirror mirror) {
        return new JavacType(this, mirror);
    }

    List<SourceType> typesOf(List<? extends TypeMirror> mirrors) {
        return mirrors.stream().map(this::typeOf).toList();
    }
}
