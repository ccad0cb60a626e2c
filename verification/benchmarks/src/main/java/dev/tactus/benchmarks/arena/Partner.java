package dev.tactus.benchmarks.arena;

/**
 * A plain thread that spins until it is told to do its fixed share. It keeps a core to itself and balances nothing, so
 * no game would use it, but it shows what a second core is worth on this machine at this moment.
 */
final class Partner implements AutoCloseable {
    private volatile boolean busy;
    private volatile boolean closed;

    Partner(Runnable share) {
        Thread thread = new Thread(() -> serve(share), "partner");
        thread.setDaemon(true);
        thread.start();
    }

    private void serve(Runnable share) {
        while (!closed) {
            if (busy) {
                share.run();
                busy = false;
            }
            Thread.onSpinWait();
        }
    }

    void begin() {
        busy = true;
    }

    void await() {
        while (busy) {
            Thread.onSpinWait();
        }
    }

    @Override
    public void close() {
        closed = true;
    }
}
