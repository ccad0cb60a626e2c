package dev.tactus.processor.declare;

import dev.tactus.processor.model.Site;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceAnnotation;
import dev.tactus.processor.source.SourceFunction;
import dev.tactus.processor.source.SourceParameter;

/** What the reports show of a declaration: its name, its file and its Javadoc. Each is empty where there is none. */
public final class Descriptions {
    private Descriptions() {}

    /** The site of the class, method or phase that a site lies on, or in a parameter of. */
    public static Site declarationOf(Site site) {
        if (!(site.element() instanceof Declaration declaration)) {
            return Site.NONE;
        }
        return Site.of(
                declaration instanceof SourceParameter ? declaration.enclosing().orElseThrow() : declaration);
    }

    /** Such as {@code com/acme/Movement.java}. */
    public static String file(Site site) {
        return site.element() instanceof Declaration declaration
                ? declaration.topLevel().file()
                : "";
    }

    /** Such as {@code @Phase on Movement.steer}. */
    public static String declaration(Site site) {
        return site.element() instanceof Declaration declaration
                        && site.annotation() instanceof SourceAnnotation annotation
                ? new Mirror(declaration, annotation).declaration()
                : "";
    }

    /** The first paragraph of its Javadoc. A {@code run} or {@code update} without any has that of its class. */
    public static String summary(Site site) {
        if (!(site.element() instanceof Declaration declaration)) {
            return "";
        }
        String own = Javadoc.summary(declaration.comment());
        return own.isEmpty() && declaration instanceof SourceFunction method && Annotations.isDefaultName(method.name())
                ? Javadoc.summary(method.owner().comment())
                : own;
    }
}
