package dev.tactus.behaviour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The rules of a population, written for clarity: a pass looks at every member and counts its timers down. */
final class NaivePopulation {
    static final long OFF = Long.MAX_VALUE;

    /** One member, as one system sees it. Times are in ticks. */
    static final class Timer {
        long owed;
        long untilDue;
        boolean woken;
        boolean wokenByUser;
        int streak;
    }

    static final class Member {
        final int id;
        final List<Member> held = new ArrayList<>();
        final Timer[] timers;
        long interval;
        Member owner;
        boolean removed;

        Member(int id, int systems) {
            this.id = id;
            this.timers = new Timer[systems];
            Arrays.setAll(timers, i -> new Timer());
        }

        Member root() {
            return owner == null ? this : owner.root();
        }

        boolean holds(Member other) {
            return other != null && (other == this || holds(other.owner));
        }

        List<Member> family() {
            List<Member> family = new ArrayList<>(List.of(this));
            held.forEach(member -> family.addAll(member.family()));
            return family;
        }
    }

    record Visit(Member member, long dt, boolean root) {}

    final List<Member> members = new ArrayList<>();
    private final int systems;

    NaivePopulation(int systems) {
        this.systems = systems;
    }

    void add(int id, long interval, long firstDelay) {
        Member member = new Member(id, systems);
        member.interval = interval;
        for (Timer timer : member.timers) {
            timer.untilDue = firstDelay;
        }
        members.add(member);
    }

    void remove(Member member) {
        List.copyOf(member.held).forEach(held -> setOwner(held, null));
        setOwner(member, null);
        member.removed = true;
        members.remove(member);
    }

    void setLevel(Member member, long interval) {
        if (interval != member.interval) {
            member.interval = interval;
            restart(member);
        }
    }

    void setOwner(Member member, Member owner) {
        if (owner == member.owner) {
            return;
        }
        if (member.owner != null) {
            member.owner.held.remove(member);
        }
        member.owner = owner;
        if (owner != null) {
            owner.held.add(member);
        }
        restart(member);
    }

    private static void restart(Member member) {
        for (Timer timer : member.timers) {
            timer.untilDue = member.interval - timer.owed;
        }
    }

    void wake(Member member) {
        for (Timer timer : member.timers) {
            timer.woken = true;
            timer.wokenByUser = true;
        }
    }

    List<Visit> pass(int system, long dt) {
        List<Visit> visits = new ArrayList<>();
        for (Member root : members) {
            if (root.owner != null) {
                continue;
            }
            boolean due = root.interval != OFF && countDown(root.timers[system], root.interval, dt);
            for (Member member : root.family()) {
                Timer timer = member.timers[system];
                timer.owed += root.interval == OFF ? 0 : dt;
                timer.streak = timer.wokenByUser ? timer.streak + 1 : 0;
                due |= timer.woken;
                timer.woken = false;
                timer.wokenByUser = false;
            }
            for (Member member : due ? root.family() : List.<Member>of()) {
                visits.add(new Visit(member, member.timers[system].owed, member == root));
                member.timers[system].owed = 0;
            }
        }
        return visits;
    }

    private static boolean countDown(Timer timer, long interval, long dt) {
        timer.untilDue -= dt;
        boolean due = timer.untilDue <= 0;
        while (interval > 0 && timer.untilDue <= 0) {
            timer.untilDue += interval;
        }
        return due;
    }

    /** A throw kept the pass from this visit. */
    void miss(int system, Visit visit) {
        Timer timer = visit.member().timers[system];
        timer.owed += visit.dt();
        timer.woken |= visit.root();
    }
}
