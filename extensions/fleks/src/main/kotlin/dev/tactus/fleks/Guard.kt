package dev.tactus.fleks

import com.github.quillraven.fleks.IntervalSystem
import com.github.quillraven.fleks.World
import dev.tactus.runtime.SystemHost

/**
 * The first system of a scheduled world, which ends every [World.update] before the others run. Only that call can set
 * the world's `deltaTime`, so the host makes it whenever the `dt` changes. A game that makes it is told to call `frame`.
 */
internal class Guard(world: World) : IntervalSystem(world = world) {
    var workers: SystemHost.WorkerSource? = null

    var dt = world.deltaTime
        private set

    private var showing = false
    private var ending = false
    private val hidden = ArrayList<IntervalSystem>()

    fun show(next: Float) {
        dt = next
        if (world.deltaTime.toRawBits() == next.toRawBits()) {
            return
        }
        // The game may have added a system ahead of this one, or removed them all.
        if (world.systems.firstOrNull() !== this) {
            world.remove(this)
            world.add(0, this)
        }
        showing = true
        try {
            world.update(next)
        } catch (_: Shown) {
            showing = false
        }
    }

    /**
     * Lets [World.update] do what follows its systems, such as removing one-shot components. It counts the systems
     * before it runs the first, so it is shown only this one, which puts the others back for the game's hooks.
     */
    fun endFrame() {
        val systems = world.systems as MutableList
        move(systems, hidden)
        systems += this
        ending = true
        world.update(dt)
    }

    private fun move(from: MutableList<IntervalSystem>, to: MutableList<IntervalSystem>) {
        to.clear()
        for (i in from.indices) {
            to += from[i]
        }
        from.clear()
    }

    override fun onTick() {
        if (ending) {
            ending = false
            move(hidden, world.systems as MutableList)
            return
        }
        if (showing) {
            throw Shown
        }
        show(dt)
        error("Cannot call World.update: a dispatcher runs this world's systems. Call its frame(dt) instead.")
    }

    /** Games pause by switching off every system. */
    override fun onDisable() {
        enabled = true
    }

    /** It has no stack trace, so throwing it allocates nothing. */
    private object Shown : RuntimeException(null, null, false, false) {
        private fun readResolve(): Any = Shown
    }
}
