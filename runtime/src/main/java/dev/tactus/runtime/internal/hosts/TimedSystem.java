package dev.tactus.runtime.internal.hosts;

import dev.tactus.runtime.Node;
import dev.tactus.runtime.SteppingHost;
import dev.tactus.runtime.internal.hooks.Hooks;
import dev.tactus.runtime.internal.time.FixedStep;
import dev.tactus.runtime.internal.time.Timeline;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The entry method of a {@link SteppingHost}'s system beneath a timer. If the instance blends, that method would do so
 * in each step and with nothing left over, so the steps and the blend are called apart.
 *
 * @param <T> its class
 */
public final class TimedSystem<T> extends HostedSystem<T> {
    /** How far two rates may differ that a game has written in two ways, such as 60 and 1 / 0.01667f. */
    private static final double TOLERANCE = 1e-3;

    private final EngineCall blending = new EngineCall(host, name, this::callBlend);
    private @Nullable FixedStep step;

    TimedSystem(Host host, String name, Class<? super T> type, boolean inFrame, Runnable body) {
        super(host, name, type, inFrame, body);
        host.timedCalls.add(this);
    }

    /** Names its one timer. Without this, an instance that blends is refused. */
    public void blendsAfter(FixedStep only) {
        step = only;
    }

    @Override
    public boolean isReady() {
        boolean ready = super.isReady();
        requireFit();
        return ready;
    }

    /** Runs one step of an instance that blends, and returns whether it was one. */
    public boolean ranStep() {
        boolean blends = engine().blendedStepOf(system()) > 0;
        if (blends) {
            engine().runStep(system());
        }
        return blends;
    }

    /** Follows each pass of the fixed step, whether or not a step was due. */
    public void blend(Timeline time) {
        host.unlisted.follow(listed.index);
        if (ownStep() > 0 && isReady()) {
            Hooks hooks = host.calls.hooks();
            if (hooks != null) {
                hooks.beginDynamic(Node.Kind.BLEND, name);
            }
            blending.run(time);
            if (hooks != null) {
                hooks.endDynamic();
            }
        }
    }

    private void callBlend() {
        engine().blend(
                        Objects.requireNonNull(found),
                        Objects.requireNonNull(step).unspentShare());
        host.calls.turns.commit(name);
    }

    void requireFit() {
        float own = ownStep();
        if (own > 0 && step == null) {
            throw refusal(
                    "beneath an interval, a second fixed step, or a condition that is asked in each step",
                    "Give it just one fixed step, with its conditions outside that");
        }
        if (own > 0 && step != null && Math.abs(own * step.hz() - 1) > TOLERANCE) {
            throw refusal(
                    "in a fixed step of " + hertz(step.hz()) + ", since its own has " + hertz(1.0 / own),
                    "Give both the same rate");
        }
    }

    private IllegalStateException refusal(String place, String fix) {
        return new IllegalStateException(EngineSystems.nameOf(listed.type) + " cannot get its alpha once a frame "
                + place + ". " + fix + ", or put it into a phase without a timer, such as Update, where it steps"
                + " itself.");
    }

    private static String hertz(double rate) {
        return Math.round(rate * 100) / 100.0 + " Hz";
    }

    private float ownStep() {
        return listed.index == EngineSystems.ABSENT
                ? 0
                : engine().blendedStepOf(host.known.entries.get(listed.index).system);
    }

    private SteppingHost<Object> engine() {
        return (SteppingHost<Object>) host.engine();
    }
}
