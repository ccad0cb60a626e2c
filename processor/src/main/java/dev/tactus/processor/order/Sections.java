package dev.tactus.processor.order;

import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.SystemMethod;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Splits sorted siblings into runs: each parallel section, and every other member alone. */
final class Sections {
    private Sections() {}

    /** In an {@code open} phase a callback may come before any rise in priority, so no section spans one. */
    static List<List<Member>> split(List<Integer> sorted, Siblings siblings, boolean open) {
        List<List<Member>> runs = new ArrayList<>();
        Set<Member> section = new HashSet<>();
        long priority = Long.MIN_VALUE;
        for (int child : sorted) {
            Member member = siblings.member(child);
            boolean joins = canShare(member)
                    && !section.isEmpty()
                    && !(open && member.traits().priority() > priority)
                    && siblings.in(child).stream().noneMatch(edge -> section.contains(siblings.member(edge.first())));
            if (!joins) {
                runs.add(new ArrayList<>());
                section.clear();
            }
            runs.get(runs.size() - 1).add(member);
            if (canShare(member)) {
                section.add(member);
            }
            priority = Math.max(priority, member.traits().priority());
        }
        return runs;
    }

    /** A system that repeats within a pass is joined after each step or event, so it is a section of its own. */
    private static boolean canShare(Member member) {
        return member instanceof SystemMethod system
                && system.mode() == SystemMethod.Mode.PARALLEL
                && !system.repeats();
    }
}
