package dev.tactus.benchmarks.contenders;

import com.google.common.util.concurrent.Uninterruptibles;
import org.jspecify.annotations.Nullable;

/**
 * A plain thread that spins until it is told to do its fixed share. It keeps a core to itself and balances nothing, so
 * no game would use it, but it shows what a second core is worth on this machine at this moment.
 */
public final class Partner {
    private final Runnable share;
    private @Nullable Thread thread;
    private volatile boolean busy;
    private volatile boolean dismissed;

    public Partner(Runnable share) {
        this.share = share;
    }

    private void serve() {
        while (!dismissed) {
            if (busy) {
                share.run();
                busy = false;
            }
            Thread.onSpinWait();
        }
    }

    public void begin() {
        if (thread == null) {
            dismissed = false;
            thread = new Thread(this::serve, "partner");
            thread.setDaemon(true);
            thread.start();
        }
        busy = true;
    }

    public void await() {
        while (busy) {
            Thread.onSpinWait();
        }
    }

    /** Gives the core back until the next {@link #begin}. */
    public void dismiss() {
        dismissed = true;
        if (thread != null) {
            Uninterruptibles.joinUninterruptibly(thread);
            thread = null;
        }
    }
}
