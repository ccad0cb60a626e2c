package dev.tactus.processor.write;

import com.palantir.javapoet.CodeBlock;
import dev.tactus.processor.model.Captions;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Wording;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes the part of a dispatcher's Javadoc that shows each group as a tree, with a link to every system. JavaPoet's
 * time goes by the number of pieces, so a system's line has few.
 */
final class TreeJavadoc {
    private TreeJavadoc() {}

    static CodeBlock of(Plan plan) {
        CodeBlock.Builder text = CodeBlock.builder();
        for (Group group : plan.liveGroups()) {
            text.add("\n<p>$L:\n<pre>\n", Wording.capitalize(group.trigger().name()));
            lines(plan, plan.live(group.steps()), "", text);
            text.add("</pre>\n");
        }
        return text.build();
    }

    private static void lines(Plan plan, List<Step> steps, String indent, CodeBlock.Builder text) {
        for (Step step : steps) {
            if (step instanceof Step.Block) {
                // Phases that each hold only the next share a line.
                List<String> path = new ArrayList<>();
                List<Step> inside = List.of(step);
                while (inside.size() == 1 && inside.get(0) instanceof Step.Block block) {
                    path.add(block.phase().name() + captions(block.phase()));
                    inside = plan.live(block.steps());
                }
                if (inside.size() == 1 && inside.get(0) instanceof Step.Single only) {
                    line(only.system(), indent + String.join(" / ", path) + ": ", text);
                } else {
                    text.add("$L$L\n", indent, String.join(" / ", path));
                    lines(plan, inside, indent + "  ", text);
                }
            } else if (step.own().size() > 1) {
                text.add("$Lat once:\n", indent);
                step.systems().forEach(system -> line(system, indent + "  ", text));
            } else {
                step.systems().forEach(system -> line(system, indent, text));
            }
        }
    }

    private static void line(SystemMethod system, String indent, CodeBlock.Builder text) {
        String method = system.call().method();
        if (system.isAccessible() && system.call().jvmName().equals(method)) {
            text.add("$L$T$L", indent + "{@link ", system.type(), "#" + method + "}" + captions(system) + "\n");
        } else {
            text.add("$L", indent + system.name() + captions(system) + "\n");
        }
    }

    private static String captions(Member member) {
        List<String> words = Captions.all(member);
        return words.isEmpty() ? "" : " (" + String.join(", ", words) + ")";
    }
}
