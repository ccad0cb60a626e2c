package dev.tactus.processor.check;

import dev.tactus.processor.model.Group;
import dev.tactus.processor.model.Member;
import dev.tactus.processor.model.Plan;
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
            } else if (group.trigger().isStateChange()) {
                group.members()
                        .filter(member -> plan.live().contains(member)
                                && member.traits().timer() instanceof Timer.Interval interval
                                && !interval.inFrames())
                        .forEach(member -> problems.accept(intervalInChange(member, group.trigger())));
            }
        }
    }

    private static void check(Member member, Trigger group, Problems problems) {
        if (group.kind() == Trigger.Kind.STARTUP && member.queuedEvent() != null) {
            problems.accept(Tag.CONFLICT
                    .at(member.traits().place().site())
                    .cause("%s queues events for start-up, which runs once, so they would wait for ever.", member)
                    .fix("Remove its @Phase to handle them at once, or name a phase of the frame."));
        }
        if (waits(member.traits().timer())) {
            problems.accept(Tag.CONFLICT
                    .at(member.traits().timerSite())
                    .cause("%s waits for a timer, but is in %s, which runs once.", member, group)
                    .fix("Put the timer only on what runs in the frame."));
        }
    }

    private static Problem intervalInChange(Member member, Trigger change) {
        return Tag.CONFLICT
                .at(member.traits().timerSite())
                .cause("%s has an @Every in seconds, but runs at %s, in which no time passes.", member, change)
                .fix("Take the @Every off it, or run it in the frame with @InState(%s.class).", change.type());
    }

    private static boolean waits(@Nullable Timer timer) {
        if (timer instanceof Timer.Interval interval) {
            boolean isEveryFrame = interval.inFrames() && interval.length() <= 1;
            return interval.offset() > 0 || !(interval.immediately() || isEveryFrame);
        }
        return timer != null;
    }
}
