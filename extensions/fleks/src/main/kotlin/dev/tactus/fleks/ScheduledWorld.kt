package dev.tactus.fleks

import com.github.quillraven.fleks.Fixed
import com.github.quillraven.fleks.IntervalSystem
import com.github.quillraven.fleks.World
import dev.tactus.EntryMethod
import dev.tactus.runtime.SteppingHost
import dev.tactus.runtime.SystemHost

/**
 * Lets a dispatcher run the systems of a configured Fleks [world]. Give it to the root as a resource, and call the
 * dispatcher's `frame` in place of [World.update]. It adds one system of its own to the world, at index 0.
 *
 * Calling [World.update] is then an [IllegalStateException].
 *
 * A `Fixed` system in a fixed step of its own rate ticks with that phase, and gets `onAlpha` once after each pass.
 * Where its `onAlpha` cannot be kept, the first frame refuses it and names the fix.
 */
@EntryMethod("onUpdate")
class ScheduledWorld(val world: World) : SteppingHost<IntervalSystem> {
    private val guard = onKnownFleks { Guard(world) }
    private val ending = Runnable(guard::endFrame)
    private val overrides = HashMap<Class<*>, Overrides>()

    init {
        onKnownFleks {
            require(world.systemOrNull<Guard>() == null) {
                "This world already has a ScheduledWorld. Give that one to every root that needs it."
            }
            Removals.areDelayed(world)
            world.add(0, guard)
        }
    }

    override fun hostedSystems(): List<IntervalSystem> = world.systems

    override fun mayRun(system: IntervalSystem): Boolean = system.enabled && system !== guard

    override fun isSwitchedOn(system: IntervalSystem): Boolean = system.enabled

    override fun setSwitchedOn(system: IntervalSystem, on: Boolean) {
        system.enabled = on
    }

    override fun runSystem(system: IntervalSystem, dt: Float) = system.onUpdate()

    override fun runAsSystem(dt: Float, call: Runnable) {
        val outer = guard.dt
        val inLoop = Removals.areDelayed(world)
        var failure: Throwable? = null
        guard.show(dt)
        try {
            call.run()
        } catch (e: Throwable) {
            failure = e
        }
        guard.show(outer)
        if (!inLoop && Removals.areDelayed(world)) {
            try {
                Removals.endLoops(world)
            } catch (e: Throwable) {
                failure = failure?.apply { addSuppressed(e) } ?: e
            }
        }
        failure?.let { throw it }
    }

    override fun frameBegins(dt: Float) = guard.show(dt)

    /** Fleks holds nothing back outside its loops. */
    override fun applyChanges() = Unit

    override fun keepsTimer(system: IntervalSystem): Boolean = system.interval is Fixed

    override fun frameEnds() = runAsSystem(guard.dt, ending)

    override fun blendedStepOf(system: IntervalSystem): Float {
        val interval = system.interval as? Fixed ?: return 0f
        val overridden = overrides.getOrPut(system.javaClass) { Overrides(system.javaClass) }
        check(!overridden.onAlpha || !overridden.onUpdate) {
            "${system.javaClass.name} cannot get onAlpha once a frame beneath a timer, since it overrides onUpdate." +
                " Move that code into onTick or onAlpha, or put the system into a phase without a timer, such as" +
                " Update, where it steps itself."
        }
        return if (overridden.onAlpha) interval.step else 0f
    }

    override fun runStep(system: IntervalSystem) = system.onTick()

    override fun blend(system: IntervalSystem, alpha: Float) = system.onAlpha(alpha)

    override fun useWorkers(source: SystemHost.WorkerSource) {
        guard.workers = source
    }
}
