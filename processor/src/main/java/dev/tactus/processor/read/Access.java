package dev.tactus.processor.read;

import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Tag;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/** The error for a declaration that a dispatcher must name and cannot. */
final class Access {
    private Access() {}

    static Problem refuse(Element element, Site site, TypeElement root, Symbols symbols) {
        PackageElement home = symbols.elements.getPackageOf(root);
        boolean sameHome = symbols.elements.getPackageOf(element).equals(home);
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
                        + (sameHome ? " package-private or public." : " public."));
    }
}
