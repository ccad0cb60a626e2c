package dev.tactus.processor.model;

/** {@code @Parallel}, {@code @Synchronize} or {@code @Overlapped}. */
public record ModeTrait(SystemMethod.Mode mode, Site site) implements Trait {
    @Override
    public boolean contradicts(Trait other) {
        return mode != ((ModeTrait) other).mode;
    }
}
