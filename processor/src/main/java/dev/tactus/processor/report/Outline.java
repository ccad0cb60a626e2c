package dev.tactus.processor.report;

import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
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
        outline.add(group.steps(), null);
        return outline.entries;
    }

    private void add(List<Step> steps, @Nullable PhaseNode parent) {
        for (Step step : steps) {
            if (step instanceof Step.Block block) {
                entries.add(new Entry(block.phase(), parent, SERIAL));
                add(block.steps(), block.phase());
            } else if (step instanceof Step.Section section) {
                sections++;
                for (SystemMethod system : section.parallel()) {
                    entries.add(new Entry(system, parent, sections));
                }
            } else {
                entries.add(new Entry(((Step.Single) step).system(), parent, SERIAL));
            }
        }
    }
}
