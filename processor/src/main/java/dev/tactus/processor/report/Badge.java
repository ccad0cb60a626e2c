package dev.tactus.processor.report;

import com.palantir.javapoet.ClassName;
import dev.tactus.processor.model.Around;
import dev.tactus.processor.model.Captions;
import dev.tactus.processor.model.Machine;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.PhaseNode;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Value;
import dev.tactus.processor.model.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A few words on a member's row. The page shows and searches whatever it is given, and knows no trait by name. */
record Badge(Kind kind, String text) {
    /** Gives the colour. A phase's timing and gates also hold for all that is in it. */
    enum Kind {
        TIMING,
        THREAD,
        GATE,
        NOTE
    }

    static List<Badge> of(Member member, Plan plan) {
        List<Badge> badges = new ArrayList<>();
        List<String> timing = Captions.timing(member);
        String mode = member instanceof SystemMethod system ? Captions.word(system.mode()) : "";
        for (String caption : Captions.all(member)) {
            Kind kind = timing.contains(caption) ? Kind.TIMING : Kind.GATE;
            badges.add(new Badge(caption.equals(mode) ? Kind.THREAD : kind, caption));
        }
        if (member instanceof SystemMethod system && system.call().receiver() instanceof Value.Hosted) {
            if (system.hostedEntry().isPresent() && system.labels().stream().anyMatch(Badge::spreadsEntities)) {
                badges.add(new Badge(Kind.THREAD, "parallel entities"));
            }
            badges.add(new Badge(Kind.NOTE, "hosted"));
        }
        Set<ClassName> named = member.traits().inStates().stream()
                .flatMap(gate -> gate.states().stream())
                .collect(Collectors.toSet());
        for (Machine machine :
                named.isEmpty() ? List.<Machine>of() : plan.schedule().machines()) {
            if (machine.parent() != null && machine.states().stream().anyMatch(named::contains)) {
                badges.add(new Badge(Kind.GATE, "within " + Wording.name(machine.parent())));
            }
        }
        if (member.traits().priority() != 0) {
            badges.add(new Badge(Kind.NOTE, "priority " + member.traits().priority()));
        }
        if (member instanceof PhaseNode phase) {
            if (plan.schedule().isOpen(phase)) {
                badges.add(new Badge(Kind.NOTE, "open"));
            }
            for (Around around : plan.aroundsOfWhole(phase)) {
                badges.add(new Badge(
                        Kind.NOTE, "whole phase inside " + around.call().name()));
            }
            for (Around around : plan.aroundsWithin(List.of(phase))) {
                badges.add(new Badge(Kind.NOTE, "inside " + around.call().name()));
            }
        }
        return badges;
    }

    /** Each adapter has a class of this name. */
    private static boolean spreadsEntities(ClassName supertype) {
        return supertype.simpleName().equals("ParallelIteratingSystem");
    }
}
