package dev.tactus.processor.check;

import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Plan;
import dev.tactus.processor.model.SystemMethod;
import dev.tactus.processor.model.Trigger;
import dev.tactus.processor.model.problem.Problem;
import dev.tactus.processor.model.problem.Problems;
import dev.tactus.processor.model.problem.Tag;
import dev.tactus.processor.model.trait.Timer;
import org.jspecify.annotations.Nullable;

/** Start-up and shutdown run once, so nothing in them waits for a later pass. A change of state takes no time. */
final class OnceRule {
    private OnceRule() {}

    static void check(Plan plan, Problems problems) {
        for (Group group : plan.groups()) {
            Trigger.Kind kind = group.trigger().kind();
            if (kind == Trigger.Kind.STARTUP || kind == Trigger.Kind.SHUTDOWN) {
                group.members()
                        .filter(plan.live()::contains)
                        .forEach(member -> check(member, group.trigger(), problems));
            } else if (kind == Trigger.Kind.ENTER || kind == Trigger.Kind.EXIT) {
                group.members()
                        .filter(member ->
                                plan.live().contains(member) && member.traits().timer() instanceof Timer.Seconds)
                        .forEach(member -> problems.accept(intervalInChange(member, group.trigger())));
            }
        }
    }

    private static void check(Member member, Trigger group, Problems problems) {
        if (group.kind() == Trigger.Kind.STARTUP
                && member instanceof SystemMethod system
                && system.queuedEvent() != null) {
            problems.accept(Tag.CONFLICT
                    .at(system.traits().place().site())
                    .cause("%s queues events for start-up, which runs once, so they would wait for ever.", system)
                    .fix("Remove its @Phase to handle them at once, or name a phase of the frame."));
        }
        if (waits(member.traits().timer())) {
            problems.accept(Tag.CONFLICT
                    .at(member.traits().timerSite())
                    .cause("%s waits for a timer, but is in %s, which runs once.", member, group.name())
                    .fix("Put the timer only on what runs in the frame."));
        }
    }

    private static Problem intervalInChange(Member member, Trigger change) {
        return Tag.CONFLICT
                .at(member.traits().timerSite())
                .cause("%s has an @Every in seconds, but runs at %s, in which no time passes.", member, change.name())
                .fix("Take the @Every off it, or run it in the frame with @InState(%s.class).", change.type());
    }

    private static boolean waits(@Nullable Timer timer) {
        return timer instanceof Timer.FixedStep
                || (timer instanceof Timer.Seconds seconds && (!seconds.immediately() || seconds.offset() > 0))
                || (timer instanceof Timer.Frames frames
                        && (frames.offset() > 0 || (!frames.immediately() && frames.frames() > 1)));
    }
}
