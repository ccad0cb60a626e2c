package dev.tactus.processor.lookup;

import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.source.Declaration;
import dev.tactus.processor.source.SourceClass;
import dev.tactus.processor.source.SourceMember;
import dev.tactus.processor.source.SourceType;
import java.util.Optional;

/** Whether the dispatcher of a root can name a declaration, and the error if it must and cannot. */
public record Access(SourceClass root) {

    /** Whether it can use a member, or name a class. */
    public boolean allows(Declaration declaration) {
        boolean visible = declaration.visibility() == Declaration.Visibility.PUBLIC
                || (declaration.visibility() != Declaration.Visibility.PRIVATE
                        && isIn(declaration, root.packageName()));
        return visible
                && (!(declaration instanceof SourceClass type)
                        || type.outer().map(this::allows).orElseGet(() -> !isUnnameable(type)));
    }

    /** Only the default package can name what lies in it. */
    private boolean isUnnameable(Declaration declaration) {
        return !root.packageName().isEmpty() && isIn(declaration, "");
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

    public boolean allows(SourceType type) {
        return hiddenPart(type).isEmpty();
    }

    public Optional<SourceClass> hiddenPart(SourceType type) {
        return type.parts().stream()
                .filter(part -> part.kind() == SourceType.Kind.CLASS)
                .flatMap(part -> part.sourceClass().stream())
                .filter(part -> !allows(part))
                .findFirst();
    }

    private static boolean isIn(Declaration declaration, String home) {
        return declaration.topLevel().packageName().equals(home);
    }

    /** The error of a declaration that it cannot name, which {@code site} asks for. */
    public Optional<Problem> check(Declaration declaration, Site site) {
        return allows(declaration) ? Optional.empty() : Optional.of(refuse(declaration, site));
    }

    /** Reports a class that it cannot name, and returns whether it can. */
    public boolean require(SourceClass type, Problems problems) {
        check(type, Site.NONE).ifPresent(problems);
        return allows(type);
    }

    public Problem refuse(Declaration declaration, Site site) {
        String home = root.packageName();
        Optional<SourceClass> outer = declaration instanceof SourceClass type ? type.outer() : Optional.empty();
        String fix = (outer.isEmpty() || allows(outer.get()) ? "Make it" : "Make it and the classes around it")
                + (isIn(declaration, home) ? " package-private or public." : " public.");
        String where = home.isEmpty() ? "the default package" : "the package " + home;
        // A hidden class is one mistake, however many of its methods are called.
        return Tag.INACCESSIBLE
                .at(declaration instanceof SourceClass ? Site.of(declaration) : site)
                .cause("The dispatcher of %s cannot reach %s from %s.", root, declaration, where)
                .fix(
                        isUnnameable(declaration)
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
