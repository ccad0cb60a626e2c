package dev.tactus.ashley;

import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.systems.SortedIteratingSystem;
import dev.tactus.runtime.EntityLoop;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Notices a parallel loop that uses what Ashley has once for all threads: the family builder, or a sorted list. */
final class ReadWatch implements EntityLoop.Families {
    private final EntitySystem system;

    /** The builder takes new bits at each use. It is only read, since another thread may be building. */
    private final List<@Nullable Object> bits = new ArrayList<>();

    private final List<EntitySystem> unsorted = new ArrayList<>();

    /** An array makes its iterators when it has none, so the watch takes them away and looks for new ones. */
    private final List<Object> arrays = new ArrayList<>();

    private final List<@Nullable Object> taken = new ArrayList<>();

    /** Tells a loop that builds families from one that merely runs while another thread does. */
    boolean familyWasAsked;

    ReadWatch(EntitySystem system) {
        this.system = system;
    }

    /** {@link ScheduledEngine} fills a new family under a lock, so there is nothing to prepare or to count. */
    @Override
    public void beforeVisit() {}

    @Override
    public int count() {
        return 0;
    }

    @Override
    public void watch() {
        ScheduledEngine engine = (ScheduledEngine) system.getEngine();
        engine.shareComponents();
        familyWasAsked = false;
        bits.clear();
        Object builder = PrivateFields.BUILDER.get(null);
        for (int i = 0; builder != null && i < PrivateFields.BUILDER_BITS.count(); i++) {
            bits.add(PrivateFields.BUILDER_BITS.get(builder, i));
        }
        List<EntitySystem> systems = engine.hostedSystems();
        for (int i = 0; i < systems.size(); i++) {
            if (systems.get(i) instanceof SortedIteratingSystem) {
                watchSorted(systems.get(i));
            }
        }
    }

    private void watchSorted(EntitySystem sorted) {
        if (shouldSort(sorted)) {
            unsorted.add(sorted);
        }
        Object array = PrivateFields.SORTED.get(sorted);
        if (array != null) {
            arrays.add(array);
            taken.add(PrivateFields.ITERATORS.get(array));
            PrivateFields.ITERATORS.set(array, null);
        }
    }

    @Override
    public @Nullable String endWatch(boolean trial) {
        if (releaseSorted()) {
            return "An entity of " + system.getClass().getName() + " sorted the list of a SortedIteratingSystem, or"
                    + " walked it with a for-each, which threads cannot do at once. Call its getEntities in"
                    + " startProcessing, and walk the list by index.";
        }
        if ((trial || familyWasAsked) && builderWasUsed()) {
            return "A Family was built during the parallel loop of "
                    + system.getClass().getName() + ", and Ashley has"
                    + " one builder for all threads. Call Family.all and getEntitiesFor before the loop, and keep the"
                    + " result in a field.";
        }
        return null;
    }

    /** Gives the iterators back, and tells whether a list was sorted or walked meanwhile. */
    private boolean releaseSorted() {
        boolean used = false;
        for (int i = 0; i < unsorted.size(); i++) {
            used |= !shouldSort(unsorted.get(i));
        }
        for (int i = 0; i < arrays.size(); i++) {
            used |= PrivateFields.ITERATORS.get(arrays.get(i)) != null;
            PrivateFields.ITERATORS.set(arrays.get(i), taken.get(i));
        }
        unsorted.clear();
        arrays.clear();
        taken.clear();
        return used;
    }

    private static boolean shouldSort(EntitySystem sorted) {
        return Boolean.TRUE.equals(PrivateFields.SHOULD_SORT.get(sorted));
    }

    @SuppressWarnings("ReferenceEquality") // The same family built again has equal bits.
    private boolean builderWasUsed() {
        for (int i = 0; i < bits.size(); i++) {
            if (PrivateFields.BUILDER_BITS.get(PrivateFields.BUILDER.get(null), i) != bits.get(i)) {
                return true;
            }
        }
        return false;
    }
}
