package dev.tactus.processor.javac;

import dev.tactus.processor.source.SourceAnnotation;
import dev.tactus.processor.source.SourceType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** An {@code AnnotationMirror}. */
final class JavacAnnotation implements SourceAnnotation {
    /** What javac gives for a value that it could not resolve. */
    private static final String ERROR = "<error>";

    final AnnotationMirror mirror;
    private final JavacCompilation compilation;
    private final SourceType type;
    private final Map<String, AnnotationValue> written = new HashMap<>();
    private final Map<String, Object> values = new HashMap<>();

    JavacAnnotation(JavacCompilation compilation, AnnotationMirror mirror) {
        this.compilation = compilation;
        this.mirror = mirror;
        this.type = compilation.typeOf(mirror.getAnnotationType());
        mirror.getElementValues()
                .forEach((key, value) -> written.put(key.getSimpleName().toString(), value));
    }

    @Override
    public SourceType type() {
        return type;
    }

    @Override
    public boolean has(String attribute) {
        return written.containsKey(attribute);
    }

    @Override
    public Object value(String attribute) {
        return values.computeIfAbsent(
                attribute,
                name -> Optional.ofNullable(written.get(name))
                        .or(() -> defaultOf(name))
                        .map(this::convert)
                        .orElseGet(Unresolved::new));
    }

    private Optional<AnnotationValue> defaultOf(String attribute) {
        return declaration().stream()
                .flatMap(found -> found.functions().stream())
                .filter(function -> function.name().equals(attribute))
                .findFirst()
                .map(function -> ((JavacFunction) function).element.getDefaultValue());
    }

    private Object convert(AnnotationValue given) {
        Object value = given.getValue();
        if (value instanceof List<?> list) {
            return list.stream().map(item -> convert((AnnotationValue) item)).toList();
        }
        if (value instanceof TypeMirror named) {
            return compilation.typeOf(named);
        }
        if (value instanceof AnnotationMirror nested) {
            return new JavacAnnotation(compilation, nested);
        }
        if (value instanceof VariableElement constant) {
            return new Constant(constant.getSimpleName().toString());
        }
        return value.equals(ERROR) ? new Unresolved() : value;
    }
}
