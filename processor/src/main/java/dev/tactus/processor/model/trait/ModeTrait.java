package dev.tactus.processor.model.trait;

import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.SystemMethod;

/** {@code @Parallel}, {@code @Synchronize} or {@code @Overlapped}. */
public record ModeTrait(SystemMethod.Mode mode, Site site) implements Trait {
    @Override
    public boolean contradicts(Trait other) {
        return mode != ((ModeTrait) other).mode;
    }
}
