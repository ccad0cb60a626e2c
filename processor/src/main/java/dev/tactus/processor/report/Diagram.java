package dev.tactus.processor.report;

import dev.tactus.processor.model.Captions;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Wording;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A plan as nested boxes and arrows, which DOT and Mermaid each spell in their own way. */
record Diagram(List<Shape> tops, List<Arrow> arrows) {
    /** How a shape looks. A phase with nothing drawn in it is a node like a system. */
    enum Kind {
        BOX,
        SYSTEM,
        EMPTY_PHASE,
        JUNCTION
    }

    /** {@code label} has a string for each line. Only a box has {@code children}. */
    record Shape(
            int number,
            Kind kind,
            List<String> label,
            @Nullable Member member,
            List<Shape> children) {}

    /** What an arrow says: that its head runs next, that a constraint puts it later, or both. */
    enum Meaning {
        NEXT,
        CONSTRAINT,
        BOTH
    }

    record Arrow(Shape from, Shape to, Meaning meaning) {}

    /** Its name and then its captions. */
    static List<String> label(Member member) {
        List<String> label = new ArrayList<>(List.of(member.name()));
        label.addAll(Captions.all(member));
        return label;
    }

    static List<String> label(Group group) {
        return List.of(Wording.capitalize(group.trigger().name()));
    }
}
