package dev.tactus.processor.model;

import java.util.Collection;

/** One mistake: what is wrong, and what to do about it. A cause that ends in a line break puts the fix below it. */
public record Problem(Tag tag, Site site, String cause, String fix) {
    public String message() {
        return "[" + tag.label() + "] " + cause + (cause.endsWith("\n") ? "" : " ") + fix;
    }

    public static boolean anyError(Collection<Problem> problems) {
        return problems.stream().anyMatch(problem -> !problem.tag().isWarning());
    }
}
