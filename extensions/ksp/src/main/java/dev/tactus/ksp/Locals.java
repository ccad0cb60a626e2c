package dev.tactus.ksp;

import com.google.devtools.ksp.symbol.ClassKind;
import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSFile;
import com.google.devtools.ksp.symbol.KSFunctionDeclaration;
import com.google.devtools.ksp.symbol.KSNode;
import com.google.devtools.ksp.symbol.KSPropertyAccessor;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import com.google.devtools.ksp.symbol.KSValueParameter;
import com.google.devtools.ksp.symbol.Origin;
import dev.tactus.processor.declare.Annotations;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.validate.ModuleValidator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds our annotations where no dispatcher can name them: in a body, an object expression or an enum's entry. */
record Locals(KspCompilation compilation, Messages messages) {
    void reportIn(List<KSFile> files) {
        for (String annotation : Annotations.names()) {
            ModuleValidator.inLocalClass(annotation)
                    .ifPresent(problem -> Nodes.stream(compilation.resolver.getSymbolsWithAnnotation(annotation, true))
                            .filter(node ->
                                    node.getOrigin() != Origin.JAVA && isLocal(node) && !isSilenced(node, problem))
                            .forEach(node -> messages.add(problem, node.getLocation())));
        }
        if (ModuleLayer.boot().findModule("jdk.compiler").isPresent()) {
            files.stream()
                    .filter(file -> file.getOrigin() == Origin.JAVA)
                    .forEach(file -> JavaBodies.report(file.getFilePath(), compilation, messages));
        }
    }

    private static boolean isLocal(KSNode node) {
        KSNode declaration = node instanceof KSValueParameter ? node.getParent() : node;
        return outwardFrom(declaration)
                .skip(1)
                .anyMatch(each -> each instanceof KSFunctionDeclaration
                        || (each instanceof KSPropertyDeclaration && !(declaration instanceof KSPropertyAccessor))
                        || (each instanceof KSClassDeclaration type
                                && (type.getClassKind() == ClassKind.ENUM_ENTRY || type.getQualifiedName() == null)));
    }

    private boolean isSilenced(KSNode node, Problem problem) {
        return problem.tag().isWarning()
                && outwardFrom(node)
                        .flatMap(each -> each instanceof KSAnnotated annotated
                                ? Nodes.stream(annotated.getAnnotations())
                                : Stream.empty())
                        .anyMatch(annotation -> new KspAnnotation(compilation, annotation)
                                .silences(problem.tag().label()));
    }

    private static Stream<KSNode> outwardFrom(@Nullable KSNode node) {
        return Stream.iterate(node, Objects::nonNull, KSNode::getParent);
    }
}
