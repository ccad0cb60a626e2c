package dev.tactus.processor.model.problem;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Site;
import dev.tactus.processor.model.Wording;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong, and what to do about it. Every stage hands its problems to one consumer, and no other value holds one.
 * A cause that ends in a line break puts the fix below it.
 *
 * @param subject problems with one subject are one mistake, of which the first is reported; null if it stands alone
 * @param others where it stands if its site is in a class file, and so has no line
 * @param part the value or call that the plan must use for this to be a mistake; null if it always is one
 */
public record Problem(
        Tag tag,
        Site site,
        String cause,
        String fix,
        @Nullable String subject,
        List<Site> others,
        @Nullable Part part) {
    /** A value or call. A plan may not use it: its system may be excluded, or an event may replace the value. */
    public interface Part {}

    public Problem(Tag tag, Site site, String cause, String fix) {
        this(tag, site, cause, fix, null, List.of(), null);
    }

    /** A problem that has no fix yet. Its sentences take arguments as {@link Wording#format} does. */
    public record Draft(Tag tag, Site site, String start) {
        public Draft cause(String text, Object... arguments) {
            return new Draft(tag, site, start + Wording.format(text, arguments));
        }

        public Problem fix(String text, Object... arguments) {
            return new Problem(tag, site, start, Wording.format(text, arguments));
        }
    }

    /** The subject of all that follows from a class having no system. */
    public static String systemsOf(ClassName type) {
        return "systems of " + type.canonicalName();
    }

    public Problem about(String newSubject) {
        return new Problem(tag, site, cause, fix, newSubject, others, part);
    }

    public Problem orAt(List<Site> sites) {
        return new Problem(tag, site, cause, fix, subject, sites, part);
    }

    public Problem ifUsed(Part newPart) {
        return new Problem(tag, site, cause, fix, subject, others, newPart);
    }

    public Problem reworded(String newCause, String newFix) {
        return new Problem(tag, site, newCause, newFix, subject, others, part);
    }

    public String message() {
        return "[" + tag.label() + "] " + cause + (cause.endsWith("\n") ? "" : " ") + fix;
    }

    public static boolean anyError(Collection<Problem> problems) {
        return problems.stream().anyMatch(problem -> !problem.tag().isWarning());
    }

    /** The problems that count whatever a plan uses. */
    public static List<Problem> unconditional(List<Problem> problems) {
        return problems.stream().filter(problem -> problem.part == null).toList();
    }
}
