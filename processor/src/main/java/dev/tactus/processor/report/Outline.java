package dev.tactus.processor.report;

import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A group as a flat list of its members, each phase before what it holds. */
final class Outline {
    /** The section of a member that is not parallel. The others count from 1 in each group. */
    static final int SERIAL = 0;

    /** A member, and the phase that holds it unless it is at the top of its group. */
    record Entry(Member member, @Nullable PhaseNode parent, int section) {}

    private final List<Entry> entries = new ArrayList<>();
    private int sections;

    private Outline() {}

    static List<Entry> of(Group group) {
        Outline outline = new Outline();
        group.walk(outline::add);
        return outline.entries;
    }

    private void add(Step step, List<PhaseNode> ancestors) {
        PhaseNode parent = ancestors.isEmpty() ? null : ancestors.get(ancestors.size() - 1);
        int section = step instanceof Step.Section ? ++sections : SERIAL;
        step.own().forEach(member -> entries.add(new Entry(member, parent, section)));
    }
}
