package dev.tactus.ashley;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntityListener;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import dev.tactus.runtime.SystemException;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The entities of a {@link ScheduledEngine}. Ashley holds changes back only inside {@link Engine#update}, which runs
 * every system that it has. So the entities live in this second engine, whose one system is whichever call comes next.
 */
final class EntityStore extends Engine {
    private final ScheduledEngine owner;
    private final IdentityHashMap<EntityListener, WatchedListener> watched = new IdentityHashMap<>();
    private @Nullable Runnable call;
    private int notifying;

    /** Kept until the update ends: Ashley would drop out with its queues half applied, and then apply them again. */
    private @Nullable Throwable failure;

    EntityStore(ScheduledEngine owner) {
        this.owner = owner;
        addSystem(new Relay());
    }

    void run(Runnable next) {
        if (call != null || notifying > 0) {
            next.run();
            return;
        }
        call = next;
        try {
            update(0);
        } catch (Throwable e) {
            keep(e);
        }
        Throwable thrown = failure;
        failure = null;
        call = null;
        if (thrown instanceof Error) {
            throw (Error) thrown;
        }
        if (thrown != null) {
            throw thrown instanceof RuntimeException
                    ? (RuntimeException) thrown
                    : new SystemException("A system", thrown);
        }
    }

    @SuppressWarnings("ReferenceEquality") // An exception cannot suppress itself.
    private void keep(Throwable thrown) {
        if (failure == null) {
            failure = thrown;
        } else if (failure != thrown) {
            failure.addSuppressed(thrown);
        }
    }

    // These two pass through the owner, where a game may have overridden them, and come back as the next two.

    @Override
    protected void addEntityInternal(Entity entity) {
        owner.addEntityInternal(entity);
    }

    @Override
    protected void removeEntityInternal(Entity entity) {
        owner.removeEntityInternal(entity);
    }

    void admit(Entity entity) {
        super.addEntityInternal(entity);
    }

    void release(Entity entity) {
        super.removeEntityInternal(entity);
    }

    @Override
    public void addEntityListener(Family family, int priority, EntityListener listener) {
        if (!watched.containsKey(listener)) {
            watched.put(listener, new WatchedListener(listener));
        }
        super.addEntityListener(family, priority, watched.get(listener));
    }

    @Override
    public void removeEntityListener(EntityListener listener) {
        super.removeEntityListener(watched.remove(listener));
    }

    private final class Relay extends EntitySystem {
        @Override
        public void update(float unused) {
            try {
                Objects.requireNonNull(call).run();
            } catch (Throwable e) {
                keep(e);
            }
        }
    }

    /** Notes that a listener is running, since the handlers that it fires must not apply changes under its feet. */
    private final class WatchedListener implements EntityListener {
        private final EntityListener listener;

        WatchedListener(EntityListener listener) {
            this.listener = listener;
        }

        @Override
        public void entityAdded(Entity entity) {
            tell(entity, true);
        }

        @Override
        public void entityRemoved(Entity entity) {
            tell(entity, false);
        }

        private void tell(Entity entity, boolean added) {
            notifying++;
            try {
                if (added) {
                    listener.entityAdded(entity);
                } else {
                    listener.entityRemoved(entity);
                }
            } catch (RuntimeException | Error e) {
                if (call == null) {
                    throw e;
                }
                keep(e);
            } finally {
                notifying--;
            }
        }
    }
}
