package dev.tactus.processor.javac;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Compilation;
import dev.tactus.processor.validate.ModuleValidator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds our annotations in the classes that no dispatcher can name: local and anonymous ones, and those of compact files. */
public final class LocalClasses extends TreePathScanner<Void, Boolean> {
    private static final String PACKAGE = "dev.tactus.";

    private final CompilationUnitTree unit;
    private final Compilation compilation;
    private final BiConsumer<Problem, AnnotationTree> problems;
    private final List<String> imports;

    private LocalClasses(
            CompilationUnitTree unit, Compilation compilation, BiConsumer<Problem, AnnotationTree> problems) {
        this.unit = unit;
        this.compilation = compilation;
        this.problems = problems;
        this.imports = unit.getImports().stream()
                .map(each -> String.valueOf(each.getQualifiedIdentifier()))
                .toList();
    }

    static void report(Set<? extends Element> roots, JavacCompilation compilation) {
        Trees trees = compilation.syntax.trees().orElseThrow();
        Set<CompilationUnitTree> scanned = new HashSet<>();
        for (TypeElement root : ElementFilter.typesIn(roots)) {
            CompilationUnitTree unit = compilation.syntax.unitOf(root).orElse(null);
            if (unit != null && !Annotations.isGenerated(compilation.classOf(root)) && scanned.add(unit)) {
                new LocalClasses(
                                unit,
                                compilation,
                                (problem, annotation) -> trees.printMessage(
                                        JavacFrontEnd.kindOf(problem.tag()), problem.message(), annotation, unit))
                        .scan(unit, compilation.syntax.isCompact(root));
            }
        }
    }

    /** For a front end that is not shown the bodies in Java's source, and so parses a file itself. */
    public static void find(
            CompilationUnitTree unit, Compilation compilation, BiConsumer<Problem, AnnotationTree> problems) {
        new LocalClasses(unit, compilation, problems).scan(unit, false);
    }

    @Override
    public @Nullable Void visitClass(ClassTree type, Boolean inLocal) {
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        return super.visitClass(
                type, inLocal || !(parent instanceof ClassTree || parent instanceof CompilationUnitTree));
    }

    @Override
    public @Nullable Void visitLambdaExpression(LambdaExpressionTree lambda, Boolean inLocal) {
        return super.visitLambdaExpression(lambda, true);
    }

    /** One message is enough for a declaration. */
    @Override
    public @Nullable Void visitModifiers(ModifiersTree modifiers, Boolean inLocal) {
        if (!inLocal) {
            return null;
        }
        for (AnnotationTree annotation : modifiers.getAnnotations()) {
            Optional<Problem> problem = ModuleValidator.inLocalClass(
                    qualify(annotation.getAnnotationType().toString()));
            if (problem.isPresent()) {
                Tag tag = problem.get().tag();
                if (!tag.isWarning() || !isSuppressed(tag.label())) {
                    problems.accept(problem.get(), annotation);
                }
                break;
            }
        }
        return null;
    }

    /** These trees have no symbols yet, so a name is ours if the imports make it so. */
    private String qualify(String name) {
        if (name.contains(".")) {
            return name;
        }
        String neighbour = unit.getPackageName() == null ? name : unit.getPackageName() + "." + name;
        return imports.stream()
                .filter(each -> each.endsWith("." + name))
                .findFirst()
                .orElseGet(() -> imports.contains(PACKAGE + "*")
                                && compilation.find(neighbour).isEmpty()
                        ? PACKAGE + name
                        : neighbour);
    }

    private boolean isSuppressed(String key) {
        for (Tree tree : getCurrentPath()) {
            if (annotationsOf(tree).stream()
                    .map(Object::toString)
                    .anyMatch(text -> text.contains("SuppressWarnings") && text.contains('"' + key + '"'))) {
                return true;
            }
        }
        return false;
    }

    private static List<? extends AnnotationTree> annotationsOf(Tree tree) {
        if (tree instanceof ClassTree type) {
            return type.getModifiers().getAnnotations();
        }
        if (tree instanceof MethodTree method) {
            return method.getModifiers().getAnnotations();
        }
        return tree instanceof VariableTree variable ? variable.getModifiers().getAnnotations() : List.of();
    }
}
