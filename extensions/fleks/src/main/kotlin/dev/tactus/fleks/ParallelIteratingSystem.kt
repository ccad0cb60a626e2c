package dev.tactus.fleks

import com.github.quillraven.fleks.Automatic
import com.github.quillraven.fleks.EachFrame
import com.github.quillraven.fleks.Family
import com.github.quillraven.fleks.Interval
import com.github.quillraven.fleks.IteratingSystem
import com.github.quillraven.fleks.SortingType
import com.github.quillraven.fleks.World
import com.github.quillraven.fleks.collection.EntityBag
import com.github.quillraven.fleks.collection.EntityComparator
import com.github.quillraven.fleks.collection.MutableEntityBag
import dev.tactus.runtime.EntityLoop
import dev.tactus.runtime.SystemHost

/**
 * An [IteratingSystem] whose entities are ticked on every core. [onTickEntity] may write to its own entity's
 * components, and read what no other entity writes. It hands every other change to [defer]. [onAlphaEntity] stays on
 * one thread.
 *
 * It may read any family that the world has. Ask `has` before `getOrNull` for a kind of component that no entity may
 * have had, since Fleks would then make a store for that kind.
 *
 * In a world without a [ScheduledWorld], it gives the same result on one thread.
 *
 * If an entity throws, the others are still processed and all deferred changes are made. Spread inner work with
 * `Workers.forRange`, since a thread of your own cannot call [defer].
 */
abstract class ParallelIteratingSystem : IteratingSystem {
    private lateinit var entities: EntityBag
    private val loop = EntityLoop({ onTickEntity(entities[it]) }, HeldFamilies(world))

    /** Makes a system of this [world]. */
    constructor(
        family: Family,
        comparator: EntityComparator = UNSORTED,
        sortingType: SortingType = Automatic,
        interval: Interval = EachFrame,
        enabled: Boolean = true,
        world: World,
    ) : super(family, comparator, sortingType, interval, enabled, world)

    /** Makes a system of the world that is being configured. */
    constructor(
        family: Family,
        comparator: EntityComparator = UNSORTED,
        sortingType: SortingType = Automatic,
        interval: Interval = EachFrame,
        enabled: Boolean = true,
    ) : super(family, comparator, sortingType, interval, enabled)

    init {
        // Fleks knows only its own default comparator as one that needs no sorting.
        doSort = doSort && comparator !== UNSORTED
        onKnownFleks { MutableEntityBag(0).firstOrNull() }
    }

    override fun onTick() {
        onSort()
        entities = family.entities
        // All of it is the first turn of Fleks's own loop, so that removals wait for the end as they do there.
        var begun = false
        family.forEach {
            if (!begun) {
                begun = true
                visitAll()
            }
        }
    }

    private fun visitAll() = loop.run(workers(), entities.size)

    private fun workers(): SystemHost.WorkerSource? {
        val systems = world.systems
        for (i in systems.indices) {
            (systems[i] as? Guard)?.let { return it.workers }
        }
        return null
    }

    /**
     * Makes a change when the loop ends, on the thread that called it, in the order of the entities. Use it to add and
     * remove entities and components. Outside the loop, the change is made at once.
     */
    protected fun defer(change: Runnable) = loop.defer(change)

    private companion object {
        val UNSORTED = EntityComparator { _, _ -> 0 }
    }
}
