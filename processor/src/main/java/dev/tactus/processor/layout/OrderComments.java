package dev.tactus.processor.layout;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.layout.code.Statement;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Ordering;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Wording;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The comments that say why a call stands where it does. */
final class OrderComments {
    private static final int MOST_NAMES = 3;

    private final Map<Member, Set<String>> after = new HashMap<>();
    private final Map<Member, Set<String>> before = new HashMap<>();

    OrderComments(Plan plan) {
        for (Ordering ordering : plan.orderings()) {
            if (ordering.origin() == Ordering.Origin.AFTER) {
                after.computeIfAbsent(ordering.second(), unused -> new LinkedHashSet<>())
                        .add(ordering.first().name());
            } else if (ordering.origin() == Ordering.Origin.BEFORE) {
                before.computeIfAbsent(ordering.first(), unused -> new LinkedHashSet<>())
                        .add(ordering.second().name());
            }
        }
    }

    /** A statement, with the constraints of the member that it runs. */
    Statement statement(CodeBlock expression, Member member) {
        StringJoiner note = new StringJoiner("; ");
        addClause("after ", after.get(member), note);
        addClause("before ", before.get(member), note);
        int arguments = member.calls().mapToInt(call -> call.arguments().size()).sum();
        return new Statement.Line(expression, note.toString(), 1 + arguments / 5);
    }

    private static void addClause(String word, @Nullable Set<String> names, StringJoiner note) {
        if (names != null) {
            note.add(word + Wording.list(List.copyOf(names), MOST_NAMES));
        }
    }
}
