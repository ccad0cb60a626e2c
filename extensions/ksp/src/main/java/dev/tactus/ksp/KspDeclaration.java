package dev.tactus.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSFile;
import com.google.devtools.ksp.symbol.KSNode;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceAnnotation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What all declarations have in common. */
abstract class KspDeclaration implements Declaration {
    final KspCompilation compilation;
    private @Nullable List<SourceAnnotation> annotations;

    KspDeclaration(KspCompilation compilation) {
        this.compilation = compilation;
    }

    /** Where a message about it stands. */
    abstract KSNode node();

    /** What its annotations are written on. */
    List<KSAnnotated> annotated() {
        return node() instanceof KSAnnotated own ? List.of(own) : List.of();
    }

    @Override
    public List<SourceAnnotation> annotations() {
        if (annotations == null) {
            annotations = annotated().stream().flatMap(this::annotationsOn).toList();
        }
        return annotations;
    }

    private Stream<SourceAnnotation> annotationsOn(KSAnnotated annotated) {
        return Nodes.stream(annotated.getAnnotations()).map(annotation -> new KspAnnotation(compilation, annotation));
    }

    /** The value of one of its annotations, such as the name in {@code @JvmName}. */
    final Optional<Object> valueOf(String annotation, String attribute) {
        return annotations().stream()
                .filter(each -> each.qualifiedName().equals(annotation))
                .findFirst()
                .map(each -> each.value(attribute));
    }

    @Override
    public Visibility visibility() {
        if (concealment().isPresent()) {
            return Visibility.PRIVATE;
        }
        return switch (declaredVisibility()) {
            case PUBLIC, INTERNAL -> Visibility.PUBLIC;
            case PROTECTED -> Visibility.PROTECTED;
            case JAVA_PACKAGE -> Visibility.PACKAGE;
            case PRIVATE, LOCAL -> Visibility.PRIVATE;
        };
    }

    final com.google.devtools.ksp.symbol.Visibility declaredVisibility() {
        return node() instanceof KSDeclaration declaration
                ? UtilsKt.getVisibility(declaration)
                : com.google.devtools.ksp.symbol.Visibility.PUBLIC;
    }

    @Override
    public boolean isOpenToKotlin() {
        return switch (declaredVisibility()) {
            case PUBLIC, JAVA_PACKAGE -> true;
            case INTERNAL -> UtilsKt.getContainingFile(node()) != null;
            case PROTECTED -> !topLevel().isKotlin();
            case PRIVATE, LOCAL -> false;
        };
    }

    @Override
    public Deprecation deprecation() {
        if (valueOf("java.lang.Deprecated", "forRemoval")
                .filter(Boolean.TRUE::equals)
                .isPresent()) {
            return Deprecation.FOR_REMOVAL;
        }
        return has("java.lang.Deprecated") || has("kotlin.Deprecated") ? Deprecation.DEPRECATED : Deprecation.NONE;
    }

    @Override
    public boolean suppresses(String key) {
        KSFile file = UtilsKt.getContainingFile(node());
        return Stream.concat(annotations().stream(), Stream.ofNullable(file).flatMap(this::annotationsOn))
                        .anyMatch(annotation -> ((KspAnnotation) annotation).silences(key))
                || enclosing().filter(around -> around.suppresses(key)).isPresent();
    }

    @Override
    public String comment() {
        return node() instanceof KSDeclaration declaration
                ? Objects.requireNonNullElse(declaration.getDocString(), "")
                : "";
    }

    @Override
    public String toString() {
        return name();
    }
}
