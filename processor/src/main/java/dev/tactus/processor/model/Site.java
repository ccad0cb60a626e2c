package dev.tactus.processor.model;

import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * Where a message about a declaration stands. Outside {@code read}, it is only passed along.
 *
 * @param value the one item that is meant, of a list that may span many lines
 */
public record Site(
        @Nullable Element element,
        @Nullable AnnotationMirror annotation,
        @Nullable AnnotationValue value) {
    public static final Site NONE = new Site(null, null);

    public Site(@Nullable Element element, @Nullable AnnotationMirror annotation) {
        this(element, annotation, null);
    }

    public static Site of(Element element) {
        return new Site(element, null);
    }
}
