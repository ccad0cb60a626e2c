package dev.tactus.runtime.internal.time;

/** A copy of a timeline, for code that goes on running while the frame moves the original. */
public final class FrozenTime extends Clock {
    private float[] alphas = {};
    private long frame;

    public FrozenTime(Clocks clocks) {
        super(clocks);
    }

    public void copy(Timeline time) {
        seconds = time.dt();
        delta = time.deltaTicks();
        elapsed = time.elapsedTicks();
        frame = time.frame();
        if (alphas.length < clocks.steps.size()) {
            alphas = new float[clocks.steps.size()];
        }
        for (int i = 0; i < alphas.length; i++) {
            alphas[i] = clocks.steps.get(i).unspentShare();
        }
    }

    @Override
    public long frame() {
        return frame;
    }

    @Override
    float alphaOf(FixedStep step) {
        return alphas[step.index];
    }
}
