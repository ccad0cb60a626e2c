package dev.tactus.kotlin

import com.google.common.truth.Truth.assertThat
import dev.tactus.runtime.save.SaveableDispatcher
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.Job
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.flowOn
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeout
import kotlinx.coroutines.withTimeoutOrNull
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.Timeout
import org.junit.jupiter.api.assertThrows
import org.junit.jupiter.params.ParameterizedTest
import org.junit.jupiter.params.provider.EnumSource
import java.util.concurrent.CountDownLatch
import kotlin.concurrent.thread
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.milliseconds

@Timeout(60)
class EndingTest {
    /** Each logs "exit" once the coroutines have been cancelled. */
    enum class End(val bring: TestGame.() -> Unit) {
        STATE({ leave() }),
        STATE_IN_A_PAUSE({
            game.clock().pause()
            leave()
        }),
        RESTORE({
            (game as SaveableDispatcher).restore(game.save())
            log("exit")
        }),
        CLOSE({
            game.close()
            log("exit")
        }),
    }

    private fun TestGame.guarded(name: String, body: suspend CoroutineScope.() -> Unit): Job = playing.launch {
        try {
            body()
        } finally {
            log(name)
        }
    }

    @ParameterizedTest
    @EnumSource
    fun `every kind of wait unwinds before the end is over`(end: End) = playing {
        val jobs = listOf(
            guarded("delay") { delay(1.hours) },
            guarded("frames") { while (true) awaitFrame() },
            guarded("event") { game.await<Roots.Hit>() },
            guarded("child") { launch { awaitCancellation() }.join() },
        )
        frames(2)
        guarded("never started") {}
        end.bring(this)
        assertThat(stage.log).containsExactly("delay", "frames", "event", "child", "exit")
        assertThat(stage.log.last()).isEqualTo("exit")
        assertThat(jobs.all { it.isCancelled && it.isCompleted }).isTrue()
        assertThat(tasks.activeCount()).isEqualTo(0)
    }

    @ParameterizedTest
    @EnumSource
    fun `a finally that suspends takes no time`(end: End) = playing {
        lateinit var other: Job
        playing.launch {
            try {
                awaitCancellation()
            } finally {
                withContext(NonCancellable) {
                    delay(1.hours)
                    awaitFrame()
                    other.join()
                    log("cleaned")
                }
            }
        }
        other = guarded("other") { withContext(NonCancellable) { delay(1.hours) } }
        frames()
        end.bring(this)
        assertLog("other", "cleaned", "exit")
    }

    @ParameterizedTest
    @EnumSource
    fun `a child with a job of its own ends too, whether or not its launch has`(end: End) = playing {
        for (waits in listOf(false, true)) {
            playing.launch {
                CoroutineScope(coroutineContext + SupervisorJob()).launch {
                    try {
                        while (true) delay(100)
                    } finally {
                        withContext(NonCancellable) { delay(100) }
                        log("child")
                    }
                }
                if (waits) awaitCancellation()
            }
        }
        frames(2)
        assertThat(tasks.activeCount()).isEqualTo(2)
        end.bring(this)
        assertLog("child", "child", "exit")
    }

    @Test
    fun `a scope that outlives its task starts nothing, and names the fix`() = playing {
        lateinit var scope: CoroutineScope
        playing.launch { scope = CoroutineScope(coroutineContext + SupervisorJob()) }
        frames()
        scope.launch { log("started") }
        assertThat(assertThrows<IllegalStateException> { frames() }).hasMessageThat().contains("awaitCancellation()")
        frames()
        assertLog()
    }

    @Test
    fun `a scope that is kept open runs its coroutines until the state ends`() = playing {
        lateinit var scope: CoroutineScope
        playing.launch {
            scope = CoroutineScope(coroutineContext + SupervisorJob())
            awaitCancellation()
        }
        frames()
        scope.launch { log("in time") }
        frames()
        leave()
        scope.launch { log("too late") }
        frames()
        game.close()
        assertLog("in time", "exit")
    }

    @Test
    fun `close ends a flow of events on another thread`() = playing {
        var heard = false
        guarded("finally") { game.events<Roots.Hit>().flowOn(Dispatchers.IO).collect { heard = true } }
        framesUntil {
            stage.hits.fire(Roots.Hit(1))
            heard
        }
        game.close()
        assertLog("finally")
    }

    @Test
    fun `a coroutine that was woken but has not run goes no further`() = playing {
        val signal = CompletableDeferred<Unit>()
        guarded("finally") {
            signal.await()
            log("went on")
        }
        frames()
        signal.complete(Unit)
        leave()
        assertLog("finally", "exit")
    }

    @Test
    fun `the end of a state leaves other coroutines to their pass`() = playing {
        val signal = CompletableDeferred<Unit>()
        tasks.launch { signal.await().also { log("other") } }
        guarded("finally") { awaitCancellation() }
        frames()
        signal.complete(Unit)
        leave()
        assertLog("finally", "exit", "other")
    }

    private class Work {
        val begun = CountDownLatch(1)
        val mayEnd = CountDownLatch(1)

        suspend fun run() = withContext(Dispatchers.IO) {
            begun.countDown()
            mayEnd.await()
        }
    }

    @ParameterizedTest
    @EnumSource(names = ["CLOSE"], mode = EnumSource.Mode.EXCLUDE)
    fun `no frame waits for another thread, and the finally follows on the frame's`(end: End) = playing {
        val work = Work()
        val job = guarded("finally") { work.run() }
        frames()
        work.begun.await()
        end.bring(this)
        frames(2)
        assertLog("exit")
        work.mayEnd.countDown()
        framesUntil { job.isCompleted }
        assertLog("exit", "finally")
    }

    @Test
    fun `close waits for another thread, also for a state that has ended`() = playing {
        val work = Work()
        guarded("finally") { work.run() }
        frames()
        work.begun.await()
        leave()
        tasks.launch {
            try {
                awaitCancellation()
            } finally {
                work.mayEnd.countDown()
            }
        }
        frames()
        game.close()
        assertLog("exit", "finally")
    }

    @Test
    fun `during close a timeout counts wall time`() = playing {
        tasks.launch {
            try {
                awaitCancellation()
            } finally {
                withContext(NonCancellable) {
                    log(withTimeoutOrNull(1.hours) { withContext(Dispatchers.IO) { "saved" } })
                    log(withTimeoutOrNull(1.milliseconds) { awaitCancellation() })
                }
            }
        }
        frames()
        game.close()
        assertLog("saved", "null")
    }

    @Test
    fun `close gives up on a coroutine that cannot end, and says so`() = playing {
        tasks.launch { withContext(NonCancellable) { awaitCancellation() } }
        frames()
        var now = 0L
        tasks.readWallTime { 1_000_000_000 * now++ }
        assertThat(assertThrows<IllegalStateException> { game.close() })
            .hasMessageThat()
            .startsWith("A task of dev.tactus.kotlin.EndingTest has not ended")
    }

    @Test
    fun `a finally that waits for a later frame gets it`() = playing {
        var shut = false
        guarded("finally") { withContext(NonCancellable) { while (!shut) awaitFrame() } }
        frames()
        leave()
        shut = true
        frames()
        assertLog("exit", "finally")
    }

    @Test
    fun `a loop that swallows its cancellation does not hang the frame`() = playing {
        guarded("finally") {
            while (true) {
                try {
                    delay(1.hours)
                } catch (_: Exception) {
                }
            }
        }
        frames()
        assertThat(assertThrows<Error> { leave() }).hasMessageThat().contains("keeps waiting")
        assertLog("finally", "exit")
    }

    @Test
    fun `nor does one that swallows errors too, whatever it waits for`() {
        val waits = listOf<suspend TestGame.() -> Unit>(
            { delay(100) },
            { withTimeout(1.hours) { awaitFrame() } },
            { game.await<Roots.Hit>() },
        )
        for (wait in waits) {
            playing {
                playing.launch { while (true) runCatching { wait() } }
                guarded("other") { awaitCancellation() }
                frames()
                assertThat(assertThrows<Error> { leave() }).hasMessageThat().contains("runCatching")
                frames()
                game.close()
                assertLog("other", "exit")
            }
        }
    }

    @Test
    fun `such a loop under a timeout ends its whole task`() = playing {
        tasks.launch {
            launch { awaitCancellation() }.invokeOnCompletion { log("sibling") }
            withTimeout(100) { while (true) runCatching { delay(1.hours) } }
        }
        frames()
        assertThrows<Error> { frames() }
        frames()
        assertLog("sibling")
        assertThat(tasks.activeCount()).isEqualTo(0)
    }

    @Test
    fun `any thread may cancel the job, and the finally runs in the next pass`() = playing {
        val job = guarded("finally") { withTimeoutOrNull(1.hours) { delay(2.hours) } }
        frames()
        thread { job.cancel() }.join()
        assertLog()
        frames()
        assertLog("finally")
        assertThat(tasks.activeCount()).isEqualTo(0)
    }

    @Test
    fun `outside its state none starts`() = playing {
        leave()
        assertThrows<IllegalStateException> { playing.launch { log("started") } }
        frames()
        assertLog("exit")
    }
}
