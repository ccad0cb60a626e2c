package dev.tactus.runtime.internal.pool;

/** Lets {@code Workers} carry a pool without showing it to users. {@link Pool#of} reads it. */
public abstract class PoolHandle {
    final Pool pool;

    protected PoolHandle(Pool pool) {
        this.pool = pool;
    }
}
