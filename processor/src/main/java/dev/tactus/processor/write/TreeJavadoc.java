package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.Captions;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Wording;
import java.util.List;

/** Writes the part of a dispatcher's Javadoc that shows each group as a tree, with a link to every system. */
final class TreeJavadoc {
    private TreeJavadoc() {}

    static CodeBlock of(Plan plan) {
        CodeBlock.Builder text = CodeBlock.builder();
        for (Group group : plan.groups()) {
            if (group.members().anyMatch(plan.live()::contains)) {
                text.add("\n<p>$L:\n<pre>\n", Wording.capitalize(group.trigger().name()));
                group.walk((step, ancestors) -> lines(step, plan, "  ".repeat(ancestors.size()), text));
                text.add("</pre>\n");
            }
        }
        return text.build();
    }

    private static void lines(Step step, Plan plan, String indent, CodeBlock.Builder text) {
        if (step instanceof Step.Section section && section.parallel().size() > 1) {
            text.add("$Lat once:\n", indent);
            section.parallel().forEach(system -> line(system, indent + "  ", text));
        } else {
            step.own().stream().filter(plan.live()::contains).forEach(member -> line(member, indent, text));
        }
    }

    private static void line(Member member, String indent, CodeBlock.Builder text) {
        if (!member.isAccessible()) {
            text.add("$L$L", indent, member.name());
        } else if (member instanceof SystemMethod system) {
            text.add("$L{@link $T#$L}", indent, system.type(), system.call().method());
        } else {
            text.add("$L{@link $T}", indent, member.type());
        }
        List<String> badges = Captions.all(member);
        text.add(badges.isEmpty() ? "$L\n" : "  ($L)\n", String.join(", ", badges));
    }
}
