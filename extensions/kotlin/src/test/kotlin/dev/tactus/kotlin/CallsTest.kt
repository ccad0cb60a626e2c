package dev.tactus.kotlin

import com.google.common.truth.Truth.assertThat
import dev.tactus.phases.Update
import dev.tactus.profiler.Profiler
import dev.tactus.profiler.Stepper
import dev.tactus.runtime.Dispatcher
import dev.tactus.runtime.Events
import dev.tactus.runtime.FrameTime
import dev.tactus.runtime.GameClock
import dev.tactus.runtime.GameLoop
import dev.tactus.runtime.Instrumented
import dev.tactus.runtime.Plan
import dev.tactus.runtime.Population
import dev.tactus.runtime.ProcessingLevel
import dev.tactus.runtime.Tasks
import dev.tactus.runtime.Waiter
import org.junit.jupiter.api.Test
import java.lang.reflect.Method
import java.lang.reflect.Modifier
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds

class CallsTest {
    @Test
    fun `reified calls name their targets`() = playing {
        game.setEnabled<Roots.Beat>(false)
        assertThat(game.isEnabled<Roots.Beat>("beat")).isFalse()
        game.setEnabled<Roots.Beat>("beat", true)
        game.resetTimer<Roots.Beat>()
        game.setInterval<Roots.Beat>(500.milliseconds)
        game.subscribe<Roots.Hit> { log(it.damage) }
        game.connect<Roots.PlugIns> { dt -> log(dt) }
        stage.hits.fire(Roots.Hit(7))
        game.beginFrame(250.milliseconds)
        game.run<Update>()
        game.setState<Roots.Menu>()
        game.frame(0.25f)
        assertLog("7", "exit", "0.25")
        assertThat(stage.beats).isEqualTo(1)
        assertThat(game.inState<Roots.Menu>()).isTrue()
        assertThat(game.plan().fingerprint<Update>()).isEqualTo(game.plan().fingerprint(Update::class.java))
    }

    @Test
    fun `a Duration counts as its seconds`() = playing {
        game.subscribe<Roots.Hit> { logFrame(it.damage) }
        stage.hits.fire(Roots.Hit(1), 1500.milliseconds)
        assertThat(stage.lastDt).isEqualTo(1.5)
        assertThat(tasks.delay(2.seconds) {}.remaining()).isEqualTo(2.0)
        tasks.blockingScript(::Thread) { waiter -> stage.log += "${waiter.waitFor(400.milliseconds)}" }
        frames(3)
        assertLog("0 1", "500ms")
        assertThat(every(2.seconds)).isEqualTo(ProcessingLevel.every(2.0))
    }

    private val api = listOf(
        Dispatcher::class, Events::class, FrameTime::class, GameClock::class, GameLoop::class, Instrumented::class,
        Plan::class, Population::class, Tasks::class, Waiter::class, Profiler::class, Stepper::class,
    ).flatMap { it.java.declaredMethods.asList() }.filter { Modifier.isPublic(it.modifiers) }

    private val extensions = listOf("ReifiedKt", "DurationsKt", "ProfilingKt")
        .flatMap { Class.forName("dev.tactus.kotlin.$it").declaredMethods.asList() }

    /** The calls that take the type, and have no extension that takes these in its place. */
    private fun lacking(type: Class<*>, vararg instead: Class<*>) = api.filter { type in it.parameterTypes }
        .filterNot { call ->
            val wanted = listOf(call.declaringClass) +
                call.parameterTypes.flatMap { if (it == type) instead.asList() else listOf(it) }
            extensions.any { it.name.substringBefore('-') == call.name && it.parameterTypes.asList() == wanted }
        }.map(Method::getName)

    @Test
    fun `each call that takes a class has a reified form`() {
        assertThat(lacking(Class::class.java)).containsExactly("stepped")
    }

    @Test
    fun `each call that takes seconds takes a Duration`() {
        assertThat(lacking(Double::class.java, Long::class.java)).containsExactly("setScale", "smoothing")
    }
}
