package dev.tactus.processor.write;

import dev.tactus.processor.model.Around;
import dev.tactus.processor.model.Call;
import dev.tactus.processor.model.SystemMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Which wrappers a member has, and their order, outermost first. A new way to wrap a call is added here. */
record Wrappers(Context context, Jobs jobs) {
    /** What decides whether and how often a member runs in a pass. {@code inside} is the systems that it stands for. */
    List<Wrapper> pacing(Position position, Stream<SystemMethod> inside) {
        List<Wrapper> wrappers = new ArrayList<>();
        NeedsEvent.of(context, position).ifPresent(wrappers::add);
        Gate.of(context, position, inside).ifPresent(wrappers::add);
        context.hooks().hold(position).ifPresent(wrappers::add);
        OnGameClock.of(context, position).ifPresent(wrappers::add);
        OnTimer.of(context, position.member()).ifPresent(wrappers::add);
        if (position.member() instanceof SystemMethod system) {
            // Inside the timer, so that one which a class gives to both systems keeps the same time in each.
            jobs.commitGate(position).ifPresent(wrappers::add);
            DrainQueue.of(context, system).ifPresent(wrappers::add);
        }
        context.hooks().around(position.member()).ifPresent(wrappers::add);
        return wrappers;
    }

    /** What surrounds one run of a system on the calling thread. */
    List<Wrapper> serial(Position position, SystemMethod system) {
        Call call = system.call();
        List<Around> arounds = context.plan().aroundsWithin(position.ancestors());
        Optional<Elements> elements = Elements.of(context, system);
        List<Wrapper> wrappers = new ArrayList<>();
        if (context.catches()) {
            wrappers.add(new Guard(context, system, "mark", position::eventOrNull));
        }
        arounds.forEach(around -> wrappers.add(new InsideAround(context, position, around.call())));
        ApplyDeferred.of(call).ifPresent(wrappers::add);
        elements.ifPresent(loop -> wrappers.add(loop.serial()));
        if (context.catches() && elements.isPresent()) {
            wrappers.add(new Guard(
                    context,
                    system,
                    "elementMark",
                    scope -> scope.code(elements.get().each())));
        } else if (call.throwsChecked() && (!context.catches() || !arounds.isEmpty())) {
            wrappers.add(new CheckedCall(call));
        }
        wrappers.addAll(FollowTime.of(context, call));
        return wrappers;
    }
}
