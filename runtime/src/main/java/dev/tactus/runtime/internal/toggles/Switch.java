package dev.tactus.runtime.internal.toggles;

import dev.tactus.runtime.internal.persistence.SavedTypes;
import dev.tactus.runtime.internal.persistence.StateReader;
import dev.tactus.runtime.internal.persistence.StateWriter;
import dev.tactus.runtime.internal.persistence.Stateful;

/** The toggle of one system or phase. */
public final class Switch implements Stateful {
    private final boolean compiled;
    private boolean on;
    private boolean changed;
    private boolean failed;

    public Switch(boolean on) {
        this.compiled = on;
        this.on = on;
    }

    public boolean isOn() {
        return on;
    }

    /** Whether its own throw has switched it off. Only that ends a pass: a toggle is asked once, at the start. */
    public boolean hasFailed() {
        return failed;
    }

    public void set(boolean wanted) {
        on = wanted;
        changed = true;
        failed = false;
    }

    public void fail() {
        set(false);
        failed = true;
    }

    @Override
    public String kind() {
        return "toggle";
    }

    /** One that no call has set is saved as just that, so that it follows the program. */
    @Override
    public void save(StateWriter out) {
        out.writeBoolean(changed);
        out.writeBoolean(changed && on);
        if (failed) {
            out.writeBoolean(true);
        }
    }

    /** Another version may have mended the error that switched it off. */
    @Override
    public void restore(StateReader in) {
        boolean wasSet = in.readBoolean();
        boolean wanted = in.readBoolean();
        boolean hadFailed = in.hasMore() && in.readBoolean();
        if (hadFailed && in.isExact()) {
            fail();
        } else if (hadFailed ? !compiled : wasSet) {
            set(hadFailed || wanted);
        }
    }

    @Override
    public void reset(SavedTypes types) {
        set(compiled);
        changed = false;
    }
}
