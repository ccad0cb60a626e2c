package dev.tactus.behaviour.populations;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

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

        // Its place in a budget's queue: since when it is due, and how many passes had then been made at that time.
        long since = OFF;
        int beat;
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
    private final long[] now;

    /** For each system, how many passes it has made since its clock last moved. */
    private final int[] beats;

    NaivePopulation(int systems) {
        this.systems = systems;
        now = new long[systems];
        beats = new int[systems];
    }

    void add(int id, long interval, long firstDelay) {
        Member member = new Member(id, systems);
        member.interval = interval;
        for (Timer timer : member.timers) {
            timer.untilDue = firstDelay;
        }
        members.add(member);
        queue(member);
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

    private void restart(Member member) {
        for (Timer timer : member.timers) {
            timer.untilDue = member.interval - timer.owed;
        }
        queue(member);
    }

    void wake(Member member) {
        for (Timer timer : member.timers) {
            timer.woken = true;
            timer.wokenByUser = true;
        }
        queue(member);
    }

    private void queue(Member member) {
        for (int system = 0; system < systems; system++) {
            queue(member, system);
        }
    }

    private void queue(Member member, int system) {
        Timer timer = member.timers[system];
        long turn = member.interval == OFF ? OFF : now[system] + timer.untilDue;
        long since =
                member.owner != null ? OFF : timer.woken ? Math.min(turn, Math.min(timer.since, now[system])) : turn;
        if (since != timer.since) {
            timer.since = since;
            timer.beat = since == now[system] ? beats[system] : 0;
        }
    }

    /** Makes a pass of at most that many families. */
    List<Visit> pass(int system, long dt, int budget) {
        List<Member> roots =
                members.stream().filter(member -> member.owner == null).toList();
        for (Member root : roots) {
            boolean woken = false;
            for (Member member : root.family()) {
                Timer timer = member.timers[system];
                timer.owed += root.interval == OFF ? 0 : dt;
                timer.streak = timer.wokenByUser ? timer.streak + 1 : 0;
                woken |= timer.woken;
                timer.woken = false;
                timer.wokenByUser = false;
            }
            root.timers[system].woken = woken;
            queue(root, system);
            root.timers[system].untilDue -= dt;
        }
        now[system] += dt;
        beats[system] = dt > 0 ? 1 : beats[system] + 1;
        List<Member> chosen = roots.stream()
                .filter(root ->
                        root.timers[system].woken || (root.interval != OFF && root.timers[system].untilDue <= 0))
                .sorted(Comparator.comparingLong((Member root) -> root.timers[system].since)
                        .thenComparingInt(root -> root.timers[system].beat))
                .limit(budget)
                .toList();
        List<Visit> visits = new ArrayList<>();
        roots.stream().filter(Set.copyOf(chosen)::contains).forEach(root -> run(root, system, visits));
        return visits;
    }

    private void run(Member root, int system, List<Visit> visits) {
        for (Member member : root.family()) {
            visits.add(new Visit(member, member.timers[system].owed, member == root));
            member.timers[system].owed = 0;
        }
        Timer timer = root.timers[system];
        while (root.interval > 0 && root.interval != OFF && timer.untilDue <= 0) {
            timer.untilDue += root.interval;
        }
        timer.untilDue = Math.max(0, timer.untilDue);
        timer.woken = false;
        timer.since = OFF;
        queue(root, system);
    }

    /** A throw kept the pass from this visit. A root then goes to the head of the queue. */
    void miss(int system, Visit visit) {
        Timer timer = visit.member().timers[system];
        timer.owed += visit.dt();
        if (visit.root()) {
            timer.woken = true;
            timer.since = visit.member().owner == null ? 0 : OFF;
            timer.beat = 0;
        }
    }
}
