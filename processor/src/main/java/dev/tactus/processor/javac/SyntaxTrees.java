package dev.tactus.processor.javac;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** What only javac's syntax trees tell. There are none under ecj, or for a class that is not being compiled. */
final class SyntaxTrees {
    final boolean isUnderGradle;
    private final Map<String, CompilationUnitTree> units = new HashMap<>();
    private final Map<TypeElement, Map<Element, String>> comments = new HashMap<>();
    private final @Nullable Trees trees;

    SyntaxTrees(ProcessingEnvironment environment) {
        trees = treesOf(environment);
        isUnderGradle = trees != null && !environment.getClass().getName().startsWith("com.sun.");
    }

    /** javac gives its trees only for its own environment, which Gradle hides in a field of a wrapper. */
    private static @Nullable Trees treesOf(ProcessingEnvironment environment) {
        try {
            return Trees.instance(environment);
        } catch (IllegalArgumentException | LinkageError notJavac) {
            try {
                Field delegate = environment.getClass().getDeclaredField("delegate");
                return delegate.trySetAccessible() && delegate.get(environment) instanceof ProcessingEnvironment inner
                        ? treesOf(inner)
                        : null;
            } catch (ReflectiveOperationException notGradle) {
                return null;
            }
        }
    }

    Optional<Trees> trees() {
        return Optional.ofNullable(trees);
    }

    /** The Javadoc of a class's methods, in one pass, since javac scans the whole class to find that of one method. */
    Optional<Map<Element, String>> methodCommentsIn(TypeElement type) {
        return trees().map(javac -> comments.computeIfAbsent(type, unused -> {
            Map<Element, String> found = new HashMap<>();
            unitOf(ClassNotes.topLevelOf(type)).map(TreePath::new).ifPresent(file -> {
                for (Tree member : javac.getTree(type).getMembers()) {
                    TreePath path = new TreePath(file, member);
                    String comment = member instanceof MethodTree ? javac.getDocComment(path) : null;
                    if (comment != null) {
                        found.put(javac.getElement(path), comment);
                    }
                }
            });
            return found;
        }));
    }

    /** Whether a top-level class is that of a compact source file: final, although no word in the file says so. */
    boolean isCompact(TypeElement topLevel) {
        return trees != null
                && topLevel.getKind() == ElementKind.CLASS
                && topLevel.getQualifiedName().contentEquals(topLevel.getSimpleName())
                && trees.getTree((Element) topLevel) instanceof ClassTree type
                && type.getModifiers().getFlags().contains(Modifier.FINAL)
                && trees.getSourcePositions().getStartPosition(unitOf(topLevel).orElseThrow(), type.getModifiers())
                        == Diagnostic.NOPOS;
    }

    /** The element to show a message on. A member that javac adds to a record has no line, so its component does. */
    Element withLine(Element element) {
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

    /** javac scans a file to find a class, so one answer serves for all the classes of that file. */
    Optional<CompilationUnitTree> unitOf(TypeElement topLevel) {
        String name = topLevel.getQualifiedName().toString();
        TreePath path = trees == null || units.containsKey(name) ? null : trees.getPath(topLevel);
        if (path != null) {
            String prefix = name.substring(0, name.lastIndexOf('.') + 1);
            for (Tree declaration : path.getCompilationUnit().getTypeDecls()) {
                if (declaration instanceof ClassTree declared) {
                    units.put(prefix + declared.getSimpleName(), path.getCompilationUnit());
                }
            }
        }
        return Optional.ofNullable(units.get(name));
    }
}
