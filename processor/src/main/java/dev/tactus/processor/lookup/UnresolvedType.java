package dev.tactus.processor.lookup;

import dev.tactus.processor.model.Site;
import dev.tactus.processor.source.SourceType;

/** Puts a schedule off to a later round, in which another processor may have generated the missing type. */
public final class UnresolvedType extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Site site;

    public UnresolvedType(String name, Site site) {
        super(name, null, false, false);
        this.site = site;
    }

    /** Throws one unless the type and all that it is written with exist. */
    public static void refuse(SourceType type, Site site) {
        type.missingPart().ifPresent(part -> {
            throw new UnresolvedType(part.toString(), site);
        });
    }

    /** The declaration that names the type. */
    public Site site() {
        return site;
    }
}
