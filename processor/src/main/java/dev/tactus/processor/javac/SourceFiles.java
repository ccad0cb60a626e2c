package dev.tactus.processor.javac;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** The files that classes were declared in, which only javac's syntax trees tell for sure. */
final class SourceFiles {
    private final Map<String, TreePath> paths = new HashMap<>();
    private final @Nullable Trees trees;
    private Function<VariableElement, Optional<String>> lostNames = parameter -> Optional.empty();

    SourceFiles(ProcessingEnvironment environment) {
        trees = treesOf(environment);
    }

    private static @Nullable Trees treesOf(ProcessingEnvironment environment) {
        try {
            return Trees.instance(environment);
        } catch (IllegalArgumentException | LinkageError notJavac) {
            return null;
        }
    }

    Optional<Trees> trees() {
        return Optional.ofNullable(trees);
    }

    void restoreNames(Function<VariableElement, Optional<String>> names) {
        lostNames = names;
    }

    /** The name that a parameter had in its source, where an earlier compile of this module has seen that. */
    Optional<String> lostNameOf(VariableElement parameter) {
        return lostNames.apply(parameter);
    }

    /** Such as {@code com/acme/Movement.java}. A class that is not public may be in a file of another name. */
    String of(TypeElement topLevel) {
        String name = topLevel.getQualifiedName().toString();
        int dot = name.lastIndexOf('.') + 1;
        Optional<CompilationUnitTree> unit =
                topLevel.getModifiers().contains(Modifier.PUBLIC) ? Optional.empty() : unitOf(topLevel);
        String file = unit.isPresent() ? unit.get().getSourceFile().getName() : name.substring(dot) + ".java";
        return name.substring(0, dot).replace('.', '/')
                + file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
    }

    /** Whether a top-level class is that of a compact source file: final, although no word in the file says so. */
    boolean isCompact(TypeElement topLevel) {
        boolean may = topLevel.getKind() == ElementKind.CLASS
                && topLevel.getModifiers().contains(Modifier.FINAL)
                && topLevel.getQualifiedName().contentEquals(topLevel.getSimpleName());
        TreePath path = may ? pathOf(topLevel).orElse(null) : null;
        return trees != null
                && path != null
                && path.getLeaf() instanceof ClassTree type
                && type.getModifiers().getFlags().contains(Modifier.FINAL)
                && trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), type.getModifiers())
                        == Diagnostic.NOPOS;
    }

    /** What javac adds to a record has no line, so its component stands for it, or else the record. */
    Element written(Element element) {
        Element member = element.getKind() == ElementKind.PARAMETER ? element.getEnclosingElement() : element;
        Element owner = member == null ? null : member.getEnclosingElement();
        if (trees == null || owner == null || owner.getKind() != ElementKind.RECORD || trees.getTree(element) != null) {
            return element;
        }
        return ElementFilter.fieldsIn(owner.getEnclosedElements()).stream()
                .filter(field -> element.getSimpleName().contentEquals(field.getSimpleName()))
                .findFirst()
                .map(Element.class::cast)
                .orElse(owner);
    }

    Optional<CompilationUnitTree> unitOf(TypeElement topLevel) {
        return pathOf(topLevel).map(TreePath::getCompilationUnit);
    }

    /** javac scans a file to find a class, so one answer serves for all classes in there. */
    private Optional<TreePath> pathOf(TypeElement topLevel) {
        String name = topLevel.getQualifiedName().toString();
        TreePath path = trees == null || paths.containsKey(name) ? null : trees.getPath(topLevel);
        if (path != null) {
            String prefix = name.substring(0, name.lastIndexOf('.') + 1);
            for (Tree declaration : path.getCompilationUnit().getTypeDecls()) {
                if (declaration instanceof ClassTree declared) {
                    paths.put(prefix + declared.getSimpleName(), new TreePath(path.getParentPath(), declared));
                }
            }
        }
        return Optional.ofNullable(paths.get(name));
    }
}
