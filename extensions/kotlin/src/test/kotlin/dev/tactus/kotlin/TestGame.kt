package dev.tactus.kotlin

import com.google.common.truth.Truth.assertThat
import dev.tactus.ErrorPolicy
import dev.tactus.runtime.Dispatcher
import dev.tactus.runtime.Tasks
import dev.tactus.runtime.TimeSource

const val DT = 0.25

/** A game that is in [Roots.Playing], and has run its first frame. */
class TestGame(policy: ErrorPolicy = ErrorPolicy.PROPAGATE, onEnter: TestGame.() -> Unit = {}) {
    val stage = Roots.Stage()
    val game: Dispatcher = Roots.of(stage, policy)
    val tasks: Tasks get() = stage.tasks
    val playing: Tasks get() = tasks.whileIn<Roots.Playing>().onGameClock()
    var frame = 0

    private val driver = Thread.currentThread()

    init {
        stage.onEnter = Runnable {
            // The default budget is wall time, which a busy machine would use up.
            tasks.setBudget(Double.POSITIVE_INFINITY)
            onEnter()
        }
        game.frame(DT)
    }

    fun log(line: Any?) {
        stage.log += if (Thread.currentThread() === driver) "$line" else "$line on another thread"
    }

    fun logFrame(line: Any?) = log("$frame $line")

    fun frames(count: Int = 1) = repeat(count) {
        frame++
        game.frame(DT)
    }

    /** For what another thread brings about. */
    fun framesUntil(done: () -> Boolean) {
        while (!done()) {
            frames()
            Thread.yield()
        }
    }

    fun leave() {
        game.setState<Roots.Menu>()
        frames()
    }

    fun assertLog(vararg lines: String) = assertThat(stage.log).containsExactly(*lines).inOrder()
}

fun playing(policy: ErrorPolicy = ErrorPolicy.PROPAGATE, test: TestGame.() -> Unit) = TestGame(policy).test()

fun Tasks.readWallTime(nanos: () -> Long) = setTimeSource(
    object : TimeSource {
        override fun nanoTime() = nanos()

        override fun waitUntil(deadline: Long) {}
    },
)
