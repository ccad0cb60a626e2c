package dev.tactus.fleks

import com.github.quillraven.fleks.Entity
import com.github.quillraven.fleks.World
import com.github.quillraven.fleks.configureWorld
import com.google.common.truth.Truth.assertThat
import dev.tactus.ownloop.Heat
import dev.tactus.ownloop.Mark
import dev.tactus.runtime.Workers
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.assertThrows

class ParallelReadsTest {
    private class Counting(private val asks: (Entity) -> Boolean) :
        ParallelIteratingSystem(World.family { all(Heat) }) {
        override fun onTickEntity(entity: Entity) {
            if (asks(entity)) {
                var walls = 0f
                world.family { all(Mark) }.forEach { walls++ }
                entity[Heat].value = walls
            }
        }
    }

    private fun play(asks: (Entity) -> Boolean, eachFrame: World.(Int) -> Unit) {
        val world = configureWorld { systems { add(Counting(asks)) } }
        repeat(2000) { world.entity { it += Heat(0f) } }
        Workers.of(8).use { workers ->
            Roots.spreading(ScheduledWorld(world), workers).use { game ->
                for (frame in 1..20) {
                    repeat(10) { world.entity { it += Mark() } }
                    game.frame(1.0)
                    world.eachFrame(frame)
                }
            }
        }
    }

    @Test
    fun `each bullet walks the walls, which go on changing`() = play({ true }) { frame ->
        assertThat(family { all(Heat) }.map { it[Heat].value }.distinct()).containsExactly(10f * frame)
    }

    @Test
    fun `a family that a later entity is the first to ask for is refused`() {
        assertThat(assertThrows<IllegalStateException> { play({ it.id == 7 }) {} })
            .hasMessageThat()
            .contains("Ask for it before the loop")
    }
}
