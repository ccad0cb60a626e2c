package dev.tactus.kotlin

import com.google.common.truth.Truth.assertWithMessage
import dev.tactus.runtime.Script
import dev.tactus.runtime.Tasks
import kotlinx.coroutines.delay
import org.junit.jupiter.api.Test
import kotlin.random.Random

/** A random game logs the same, frame by frame, whichever of its scripts are coroutines. */
class SameAsScriptsTest {
    /** In milliseconds, with 0 for the next frame. */
    private class Plot(val name: String, val waits: List<Int>, val sequel: Plot?)

    private fun Random.plot(name: String): Plot = Plot(
        name,
        List(nextInt(6)) { listOf(0, 1, 50, 100, 250, nextInt(1, 900)).random(this) },
        if (nextInt(4) == 0) plot("$name+") else null,
    )

    private fun TestGame.start(plot: Plot, view: Tasks, asCoroutine: () -> Boolean) {
        fun end() {
            logFrame("${plot.name} ends")
            plot.sequel?.let { start(it, view, asCoroutine) }
        }
        if (asCoroutine()) {
            view.launch {
                for (wait in plot.waits) {
                    logFrame("${plot.name} waits $wait")
                    if (wait == 0) awaitFrame() else delay(wait.toLong())
                }
                end()
            }
        } else {
            val waits = plot.waits.iterator()
            view.script {
                if (waits.hasNext()) {
                    val wait = waits.next()
                    logFrame("${plot.name} waits $wait")
                    if (wait == 0) Script.NEXT_FRAME else wait / 1000.0
                } else {
                    end()
                    Script.DONE
                }
            }
        }
    }

    private fun play(seed: Int, asCoroutine: () -> Boolean): List<String> = with(TestGame()) {
        val random = Random(seed)
        tasks.setMinimumWait(0.0)
        repeat(80) {
            when (random.nextInt(12)) {
                0 -> game.clock().pause()

                1, 2 -> game.clock().resume()

                3 -> game.clock().setScale(listOf(0.0, 0.5, 1.0, 3.0).random(random))

                4 -> game.restartState<Roots.Playing>()

                else -> {
                    val view = listOf(tasks, tasks.onGameClock(), tasks.whileIn<Roots.Playing>(), playing)
                    start(random.plot("plot $it"), view.random(random), asCoroutine)
                }
            }
            frame++
            game.frame(listOf(0.0, 1.0 / 60, 0.05, 0.1, 0.4).random(random))
            logFrame("has ${tasks.activeCount()} tasks")
        }
        stage.log
    }

    @Test
    fun `coroutines wait as scripts do`() = repeat(150) { seed ->
        val scripts = play(seed) { false }
        assertWithMessage("seed $seed").that(play(seed) { true }).isEqualTo(scripts)
        assertWithMessage("seed $seed, mixed").that(play(seed, Random(seed)::nextBoolean)).isEqualTo(scripts)
    }
}
