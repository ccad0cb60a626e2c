package dev.tactus.processor.read;

import dev.tactus.processor.model.Problem;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Tag;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceType;
import java.util.Optional;

/** Whether a dispatcher can name a declaration, and the error if it must and cannot. */
final class Access {
    private Access() {}

    /** Whether code in this package can use a member, or name a class. */
    static boolean allows(Declaration declaration, String from) {
        boolean visible = declaration.visibility() == Declaration.Visibility.PUBLIC
                || (declaration.visibility() == Declaration.Visibility.PACKAGE && isIn(declaration, from));
        return visible
                && (!(declaration instanceof SourceClass type)
                        || type.outer().map(outer -> allows(outer, from)).orElse(true));
    }

    static boolean allows(SourceType type, String from) {
        return hiddenPart(type, from).isEmpty();
    }

    static Optional<SourceClass> hiddenPart(SourceType type, String from) {
        return type.parts().stream()
                .filter(part -> part.kind() == SourceType.Kind.CLASS)
                .flatMap(part -> part.sourceClass().stream())
                .filter(part -> !allows(part, from))
                .findFirst();
    }

    private static boolean isIn(Declaration declaration, String home) {
        return declaration.topLevel().packageName().equals(home);
    }

    static Problem refuse(Declaration declaration, Site site, SourceClass root) {
        String home = root.packageName();
        String fix = "Make it"
                + (declaration instanceof SourceClass type && type.outer().isPresent()
                        ? " and the classes around it"
                        : "")
                + (isIn(declaration, home) ? " package-private or public." : " public.");
        // A hidden class is one mistake, however many of its methods are called.
        return new Problem(
                Tag.INACCESSIBLE,
                declaration instanceof SourceClass ? Site.of(declaration) : site,
                "The dispatcher of %s cannot reach %s from %s."
                        .formatted(
                                Symbols.name(root),
                                Symbols.name(declaration),
                                home.isEmpty() ? "the default package" : "the package " + home),
                fix);
    }
}
