package dev.tactus.processor.report;

import dev.tactus.processor.model.Captions;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;

/**
 * Writes a lock file. No line is numbered or padded, so a system that moves changes no line but its own.
 *
 * <p>Users keep these files, so any change to the text of a line needs a new {@link #VERSION}.
 */
final class LockWriter {
    static final String MAGIC = "tactus-lock";
    static final int VERSION = 1;

    private final List<LockLine> lines = new ArrayList<>();

    private LockWriter() {}

    static List<LockLine> lines(Plan plan) {
        // Only runAll puts groups in an order, and it runs only those of events with phases. The rest go by name.
        LockWriter writer = new LockWriter();
        Map<String, Group> apart = new TreeMap<>();
        for (Group group : plan.groups()) {
            Trigger trigger = group.trigger();
            if (trigger.isOnePhase() || (trigger.event() != null && hasPhase(group))) {
                writer.add(name(trigger), group.steps(), "", "");
            } else {
                apart.put(name(trigger), group);
            }
        }
        apart.forEach((name, group) -> writer.add(name, group.steps(), "", ""));
        return writer.lines;
    }

    static String text(String dispatcher, List<LockLine> lines) {
        StringBuilder out = new StringBuilder();
        out.append(MAGIC).append(' ').append(VERSION).append('\n');
        out.append("# The systems of ").append(dispatcher).append(", in the order that they run.\n");
        String group = "";
        for (LockLine line : lines) {
            if (!line.group().equals(group)) {
                group = line.group();
                out.append("\n[").append(group).append("]\n");
            }
            out.append(line.system()).append(line.details().isEmpty() ? "" : " ");
            out.append(line.details()).append('\n');
        }
        return out.toString();
    }

    private static boolean hasPhase(Group group) {
        return group.steps().stream().anyMatch(Step.Block.class::isInstance);
    }

    private static String name(Trigger trigger) {
        return Captions.word(trigger.kind())
                + (trigger.isOnePhase() ? "" : " " + trigger.type().canonicalName());
    }

    /** A line names its system's phase, and those further out that time it: {@code timed}, each with its separator. */
    private void add(String group, List<Step> steps, String timed, String where) {
        for (Step step : steps) {
            if (step instanceof Step.Block block) {
                PhaseNode phase = block.phase();
                String timing = timing(phase, false);
                String path = timed + phase.name() + timing;
                add(group, block.steps(), timing.isEmpty() ? timed : path + " > ", " in " + path);
            } else {
                List<? extends Member> systems = step.own();
                for (int i = 0; i < systems.size(); i++) {
                    Member system = systems.get(i);
                    lines.add(new LockLine(group, nameOf(system), (timing(system, i > 0) + where).strip()));
                }
            }
        }
    }

    /** Kotlin's backticks keep a name with spaces in one piece. A reader takes a run of spaces for one. */
    private static String nameOf(Member system) {
        int method = system.id().lastIndexOf('.') + 1;
        String name = system.id().substring(method);
        return SourceVersion.isIdentifier(name)
                ? system.id()
                : system.id().substring(0, method) + "`" + name.replaceAll("\\h+", " ") + "`";
    }

    private static String timing(Member member, boolean joinsSection) {
        List<String> words = Captions.timing(member);
        return words.isEmpty() ? "" : " (" + String.join(", ", words) + (joinsSection ? " with the above)" : ")");
    }
}
