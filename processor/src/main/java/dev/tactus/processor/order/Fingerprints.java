package dev.tactus.processor.order;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.Step;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Trigger;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/**
 * Digests of order and timing. They see the names of systems and the clocks, timers and queues around them, and not the
 * names of phases, empty phases, conditions or threads: none of those changes when a system is due.
 *
 * <p>Programs compare fingerprints across builds, so the text that is digested must never change.
 */
public final class Fingerprints {
    /** That of a phase with no system. */
    public static final String EMPTY = digest("");

    private final Handlers handlers;
    private final Map<Trigger, String> ofGroups = new HashMap<>();

    public Fingerprints(Plan plan) {
        handlers = Handlers.declared(plan);
    }

    public static String of(Plan plan) {
        return digest(plan.groups().stream()
                .filter(group -> group.systems().findAny().isPresent())
                .map(Fingerprints::text)
                .sorted()
                .collect(joining()));
    }

    /** That of a phase, with the handlers that run inside it. A queued handler counts in the phase where it runs. */
    public String of(Step.Block block) {
        return digest(text(List.of(block))
                + handlers.inside(block.systems().map(SystemMethod::call))
                        .filter(group -> group.systems().findAny().isPresent())
                        .map(group -> ofGroups.computeIfAbsent(group.trigger(), unused -> digest(text(group))))
                        .sorted()
                        .collect(joining()));
    }

    private static String text(Group group) {
        Trigger trigger = group.trigger();
        return trigger.kind()
                + (trigger.isOnePhase() ? "" : " " + trigger.type().canonicalName()) + "{" + text(group.steps())
                + "}";
    }

    private static String text(List<Step> steps) {
        StringBuilder text = new StringBuilder();
        append(steps, false, text);
        // Two pausable neighbours run just as one pausable phase around both would.
        return text.toString().replace("><", "");
    }

    private static void append(List<Step> steps, boolean onGameClock, StringBuilder text) {
        for (Step step : steps) {
            step.own().forEach(member -> append(member, step.steps(), onGameClock, text));
        }
    }

    private static void append(Member member, List<Step> inside, boolean onGameClock, StringBuilder text) {
        String timing = member.traits().digest();
        boolean pauses = member.traits().pausable() && !onGameClock;
        int start = text.length();
        text.append(pauses ? "<" : "").append(timing.isEmpty() ? "" : timing + "(");
        int opened = text.length();
        if (member instanceof SystemMethod system) {
            ClassName event = system.queuedEvent();
            text.append(system.id())
                    .append(event == null ? "" : " queues " + event.canonicalName())
                    .append(';');
        }
        append(inside, onGameClock || pauses, text);
        if (text.length() == opened) {
            text.setLength(start);
        } else {
            text.append(timing.isEmpty() ? "" : ")").append(pauses ? ">" : "");
        }
    }

    private static String digest(String text) {
        try {
            return HexFormat.of()
                    .formatHex(
                            MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)), 0, 8);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JVM has SHA-256.", e);
        }
    }
}
