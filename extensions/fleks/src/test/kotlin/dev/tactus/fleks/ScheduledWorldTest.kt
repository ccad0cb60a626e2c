package dev.tactus.fleks

import com.github.quillraven.fleks.Entity
import com.github.quillraven.fleks.IntervalSystem
import com.github.quillraven.fleks.UniqueId
import com.github.quillraven.fleks.World
import com.github.quillraven.fleks.WorldConfiguration
import com.github.quillraven.fleks.configureWorld
import com.google.common.truth.Truth.assertThat
import dev.tactus.ownloop.Heat
import dev.tactus.ownloop.Mark
import dev.tactus.runtime.save.Saveable
import org.junit.jupiter.api.Assumptions.assumeTrue
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.assertThrows
import java.io.DataInput
import java.io.DataOutput

class Stepped(private val script: Stepped.() -> Unit) : IntervalSystem() {
    override fun onTick() = script()
}

class Unlisted(world: World, private val log: MutableList<String>) : IntervalSystem(world = world) {
    override fun onTick() {
        log += "unlisted $deltaTime"
    }
}

class Counting :
    IntervalSystem(),
    Saveable {
    var count = 0

    override fun onTick() {
        count++
    }

    override fun onEnable() {
        count = 0
    }

    override fun save(out: DataOutput) = out.writeInt(count)

    override fun restore(input: DataInput) {
        count = input.readInt()
    }
}

class ScheduledWorldTest {
    private val log = mutableListOf<String>()

    private fun worldOf(script: Stepped.() -> Unit) = configureWorld { systems { add(Stepped(script)) } }

    /** Maven Central has no Fleks with one-shot components yet. `-Dfleks.version=2.14` uses one that you have built. */
    @Test
    fun `one-shot components last one frame, and their hooks see every system`() {
        val declare = WorldConfiguration::class.java.methods.find { it.name == "oneShotComponents" }
        assumeTrue(declare != null)
        val world = configureWorld {
            declare?.invoke(this, arrayOf<UniqueId<*>>(Mark))
            families { onRemove(World.family { all(Mark) }) { log += "gone ${contains<Stepped>()}" } }
            systems { add(Stepped { log += "hits ${world.family { all(Mark) }.numEntities}" }) }
        }
        world.entity { it += Mark() }
        Roots.stepping(ScheduledWorld(world)).use { game -> repeat(2) { game.frame(0.125) } }
        assertThat(log).containsExactly("hits 1", "gone true", "hits 0").inOrder()
    }

    @Test
    fun `a version of Fleks that lacks a member is refused`() {
        assertThat(assertThrows<IllegalStateException> { onKnownFleks { throw NoSuchMethodError() } })
            .hasMessageThat()
            .contains("Use one from 2.12")
    }

    @Test
    fun `deltaTime is the running system's, whatever the game does to the system at index 0`() {
        val world = worldOf { log += "stepped $deltaTime" }
        Roots.stepping(ScheduledWorld(world)).use { game ->
            world.systems.forEach { it.enabled = false }
            world.system<Stepped>().enabled = true
            world.add(0, Unlisted(world, log))
            game.frame(0.25)
        }
        assertThat(log).containsExactly("unlisted 0.25", "stepped 0.125", "stepped 0.125").inOrder()
        assertThat(world.deltaTime).isEqualTo(0.25f)
    }

    @Test
    fun `the world's own update says to call frame, and changes nothing`() {
        val world = ScheduledWorld(worldOf { log += "ran" }).world
        assertThat(assertThrows<IllegalStateException> { world.update(1f) }).hasMessageThat().contains("frame(dt)")
        assertThat(world.deltaTime).isEqualTo(0f)
        assertThat(log).isEmpty()
    }

    @Test
    fun `the removals of a system that throws in a loop are applied`() {
        val world = worldOf {
            world.family { all(Heat) }.forEach {
                it.remove()
                error("left ${world.numEntities}")
            }
        }
        repeat(3) { world.entity { it += Heat(1f) } }
        Roots.stepping(ScheduledWorld(world)).use { game ->
            game.setErrorHandler { _, _, e -> log += e.message.orEmpty() }
            game.frame(0.25)
        }
        assertThat(log).containsExactly("left 3", "left 2").inOrder()
    }

    @Test
    fun `a parallel system sorts as Fleks does, and runs without a dispatcher`() {
        val world = configureWorld {
            systems {
                add(
                    object : ParallelIteratingSystem(World.family { all(Heat) }, { a, b -> b.id - a.id }) {
                        override fun onTickEntity(entity: Entity) = defer { log += "${entity.id}" }
                    },
                )
            }
        }
        repeat(3) { world.entity { it += Heat(1f) } }
        world.update(1f)
        assertThat(log).containsExactly("2", "1", "0").inOrder()
    }

    @Test
    fun `a restore enables a system as it was, and overrules its hook`() {
        val world = configureWorld { systems { add(Counting()) } }
        val counting = world.system<Counting>()
        Roots.saving(ScheduledWorld(world)).use { game ->
            game.frame(0.125)
            val saved = game.save()
            counting.enabled = false
            game.restore(saved)
            game.frame(0.125)
        }
        assertThat(counting.count).isEqualTo(2)
    }
}
