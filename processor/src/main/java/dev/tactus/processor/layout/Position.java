package dev.tactus.processor.layout;

import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Trigger;
import java.util.ArrayList;
import java.util.List;

/** A member with the group and the phases that it is in, outermost first. */
record Position(Member member, Trigger group, List<PhaseNode> ancestors) {
    /** The phases around it, and then itself. */
    List<Member> path() {
        List<Member> path = new ArrayList<>(ancestors);
        path.add(member);
        return path;
    }

    /** Whether it runs inside a {@code fire}. */
    boolean isInEvent() {
        return group.event() != null;
    }

    /** Whether the event that its own call may take is that of its group, and not one from a queue. */
    boolean handlesGroupEvent() {
        return isInEvent() && member.queuedEvent() == null;
    }

    /** Whether its group runs again and again. A pause never skips the others, and nothing runs them by hand. */
    boolean isRecurring() {
        return isInEvent() || group.kind() == Trigger.Kind.FRAME;
    }

    boolean isBeneathTimer() {
        return ancestors.stream().anyMatch(phase -> phase.traits().timer() != null);
    }

    boolean isBeneathGameClock() {
        return ancestors.stream().anyMatch(phase -> phase.traits().pausable());
    }

    /** Whether time goes over to the game clock here. */
    boolean startsGameClock() {
        return member.traits().pausable() && !isBeneathGameClock();
    }
}
