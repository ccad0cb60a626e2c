package dev.tactus.processor.lookup;

import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceMember;
import dev.tactus.processor.source.SourceType;
import java.util.Optional;

/** Whether a dispatcher can name a declaration, and the error if it must and cannot. */
public final class Access {
    private Access() {}

    /** Whether code in this package can use a member, or name a class. */
    public static boolean allows(Declaration declaration, String from) {
        boolean visible = declaration.visibility() == Declaration.Visibility.PUBLIC
                || (declaration.visibility() != Declaration.Visibility.PRIVATE && isIn(declaration, from));
        return visible
                && (!(declaration instanceof SourceClass type)
                        || type.outer().map(outer -> allows(outer, from)).orElseGet(() -> !isUnnameable(type, from)));
    }

    /** Only the default package can name what lies in it. */
    private static boolean isUnnameable(Declaration declaration, String from) {
        return !from.isEmpty() && isIn(declaration, "");
    }

    /** The class between a member's own and {@code heir} that does not inherit it, for lying in another package. */
    public static Optional<SourceClass> whereLost(SourceMember member, SourceClass heir, Symbols symbols) {
        return member.visibility() != Declaration.Visibility.PACKAGE
                        || member.owner().equals(heir)
                ? Optional.empty()
                : symbols.lineage(heir).stream()
                        .filter(type -> symbols.isBelow(type, member.owner()) && !isIn(member, type.packageName()))
                        .findFirst();
    }

    public static boolean allows(SourceType type, String from) {
        return hiddenPart(type, from).isEmpty();
    }

    public static Optional<SourceClass> hiddenPart(SourceType type, String from) {
        return type.parts().stream()
                .filter(part -> part.kind() == SourceType.Kind.CLASS)
                .flatMap(part -> part.sourceClass().stream())
                .filter(part -> !allows(part, from))
                .findFirst();
    }

    private static boolean isIn(Declaration declaration, String home) {
        return declaration.topLevel().packageName().equals(home);
    }

    public static Problem refuse(Declaration declaration, Site site, SourceClass root) {
        String home = root.packageName();
        Optional<SourceClass> outer = declaration instanceof SourceClass type ? type.outer() : Optional.empty();
        String fix = (outer.isEmpty() || allows(outer.get(), home) ? "Make it" : "Make it and the classes around it")
                + (isIn(declaration, home) ? " package-private or public." : " public.");
        String where = home.isEmpty() ? "the default package" : "the package " + home;
        // A hidden class is one mistake, however many of its methods are called.
        return Tag.INACCESSIBLE
                .at(declaration instanceof SourceClass ? Site.of(declaration) : site)
                .cause("The dispatcher of %s cannot reach %s from %s.", root, declaration, where)
                .fix(
                        isUnnameable(declaration, home)
                                ? "Move it out of the default package."
                                : declaration.concealment().orElse(fix));
    }

    public static Problem notInherited(SourceMember member, SourceClass heir, Site site) {
        return Tag.INACCESSIBLE
                .at(site)
                .cause("%s is package-private, so %s in another package does not inherit it.", member, heir)
                .fix("Make it protected or public.");
    }
}
