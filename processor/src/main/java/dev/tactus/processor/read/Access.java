package dev.tactus.processor.read;

import static java.util.Objects.requireNonNull;

import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Tag;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** Whether a dispatcher can name a declaration, and the error if it must and cannot. */
final class Access {
    private Access() {}

    /** Whether code in this package can use a member, or name a type. */
    static boolean allows(Element element, PackageElement from) {
        Set<Modifier> modifiers = element.getModifiers();
        boolean visible =
                modifiers.contains(Modifier.PUBLIC) || (!modifiers.contains(Modifier.PRIVATE) && isIn(element, from));
        return visible
                && !(element instanceof TypeElement
                        && element.getEnclosingElement() instanceof TypeElement outer
                        && !allows(outer, from));
    }

    static boolean allows(TypeMirror type, PackageElement from) {
        return Symbols.parts(type)
                .allMatch(part -> !(part instanceof DeclaredType declared) || allows(declared.asElement(), from));
    }

    private static boolean isIn(Element element, PackageElement home) {
        return packageOf(element).getQualifiedName().contentEquals(home.getQualifiedName());
    }

    private static PackageElement packageOf(Element element) {
        return element instanceof PackageElement found
                ? found
                : packageOf(requireNonNull(element.getEnclosingElement()));
    }

    static Problem refuse(Element element, Site site, TypeElement root) {
        PackageElement home = packageOf(root);
        // A hidden class is one mistake, however many of its methods are called.
        return new Problem(
                Tag.INACCESSIBLE,
                element instanceof TypeElement ? Site.of(element) : site,
                "The dispatcher of %s cannot reach %s from %s."
                        .formatted(
                                Symbols.name(root),
                                Symbols.name(element),
                                home.isUnnamed() ? "the default package" : "the package " + home.getQualifiedName()),
                "Make it"
                        + (element.getEnclosingElement() instanceof TypeElement && element instanceof TypeElement
                                ? " and the classes around it"
                                : "")
                        + (isIn(element, home) ? " package-private or public." : " public."));
    }
}
