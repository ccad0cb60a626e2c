package dev.tactus.processor.model;

import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** Where a message about a declaration stands. Outside {@code read}, it is only passed along. */
public record Site(@Nullable Element element, @Nullable AnnotationMirror annotation) {
    public static final Site NONE = new Site(null, null);

    public static Site of(Element element) {
        return new Site(element, null);
    }
}
