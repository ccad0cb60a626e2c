package dev.tactus.fleks

import com.github.quillraven.fleks.Entity
import com.github.quillraven.fleks.Fixed
import com.github.quillraven.fleks.IntervalSystem
import com.github.quillraven.fleks.IteratingSystem
import com.github.quillraven.fleks.World
import com.github.quillraven.fleks.configureWorld
import com.google.common.truth.Truth.assertThat
import dev.tactus.ownloop.Heat
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.assertThrows

/** The class that [Roots.fixed] puts into `Physics`, at 8 Hz. */
abstract class Body(step: Float) : IteratingSystem(World.family { all(Heat) }, interval = Fixed(step)) {
    val log = mutableListOf<String>()

    override fun onTickEntity(entity: Entity) {
        log += "tick $deltaTime"
    }
}

/** Systems with [Fixed], in a fixed step of the schedule. */
class FixedTest {
    open class Blending(step: Float) : Body(step) {
        override fun onAlphaEntity(entity: Entity, alpha: Float) {
            log += "alpha $alpha"
        }
    }

    private fun worldOf(make: () -> IntervalSystem) =
        configureWorld { systems { add(make()) } }.apply { entity { it += Heat(1f) } }

    private fun assertAsInFleks(make: () -> Body): List<String> {
        val own = worldOf(make)
        val world = worldOf(make)
        Roots.fixed(ScheduledWorld(world)).use { game ->
            for (dt in listOf(1, 2, 3, 8, 1, 5).map { it / 32f }) {
                own.update(dt)
                game.frame(dt.toDouble())
                assertThat(world.system<Body>().log).isEqualTo(own.system<Body>().log)
            }
        }
        return world.system<Body>().log
    }

    @Test
    fun `one that blends gets the ticks and alphas that Fleks gives it`() {
        assertThat(assertAsInFleks { Blending(0.125f) }).containsAtLeast("alpha 0.25", "tick 0.125")
    }

    @Test
    fun `one that does not blend may have any rate`() {
        assertThat(assertAsInFleks { object : Body(0.25f) {} }).containsExactly("tick 0.25", "tick 0.25")
    }

    private fun refusalOf(make: () -> Body) = Roots.fixed(ScheduledWorld(worldOf(make))).use { game ->
        assertThrows<IllegalStateException> { game.frame(0.0) }.message
    }

    @Test
    fun `the first frame refuses one that blends at another rate`() {
        assertThat(refusalOf { Blending(0.25f) }).contains("Give both the same rate")
    }

    @Test
    fun `the first frame refuses one that blends and has its own onUpdate`() {
        val message = refusalOf {
            object : Blending(0.125f) {
                override fun onUpdate() {
                    super.onUpdate()
                    log += "cleared"
                }
            }
        }
        assertThat(message).contains("since it overrides onUpdate. Move that code")
    }
}
