package dev.tactus.kotlin

import com.google.common.truth.Truth.assertThat
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.async
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.buffer
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.flow.flow
import kotlinx.coroutines.flow.flowOn
import kotlinx.coroutines.flow.take
import kotlinx.coroutines.flow.toList
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeout
import kotlinx.coroutines.withTimeoutOrNull
import kotlinx.coroutines.yield
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.Timeout
import org.junit.jupiter.api.assertThrows
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds

@Timeout(60)
class WaitingTest {
    @Test
    fun `a coroutine starts in the next pass, and counts as one task until it ends`() = playing {
        val job = tasks.launch {
            logFrame("start")
            launch { delay(1.seconds) }
            delay(500.milliseconds)
            logFrame("end")
        }
        assertLog()
        frames(4)
        assertThat(tasks.activeCount()).isEqualTo(1)
        frames()
        assertLog("1 start", "3 end")
        assertThat(job.isCompleted).isTrue()
        assertThat(tasks.activeCount()).isEqualTo(0)
    }

    @Test
    fun `one that is launched on entering a state starts in that frame`() {
        val game = TestGame { playing.launch { logFrame("start") } }
        game.assertLog("0 start")
    }

    @Test
    fun `no minimum wait applies`() = playing {
        tasks.setMinimumWait(10.seconds)
        tasks.launch {
            delay(1.milliseconds)
            logFrame("delay")
            awaitFrame()
            logFrame("awaitFrame")
            yield()
            logFrame("yield")
        }
        frames(4)
        assertLog("2 delay", "3 awaitFrame", "4 yield")
    }

    @Test
    fun `a pause holds the game clock's coroutines, whatever wakes them`() = playing {
        val signal = MutableStateFlow(false)
        for ((name, view) in listOf("real" to tasks, "game" to playing)) {
            view.launch {
                launch {
                    signal.first { it }
                    logFrame("$name signal")
                }
                delay(500.milliseconds)
                logFrame("$name delay")
            }
        }
        frames()
        game.clock().pause()
        signal.value = true
        frames(4)
        game.clock().resume()
        frames(2)
        assertLog("2 real signal", "3 real delay", "6 game signal", "7 game delay")
    }

    @Test
    fun `delays and timeouts follow the clock's scale`() = playing {
        game.clock().setScale(0.5)
        playing.launch {
            delay(500.milliseconds)
            logFrame("delay")
            logFrame(withTimeoutOrNull(250.milliseconds) { awaitCancellation() })
            logFrame(withTimeout(Duration.INFINITE) { delay(250.milliseconds).let { "in time" } })
        }
        frames(9)
        assertLog("5 delay", "7 null", "9 in time")
    }

    @Test
    fun `two coroutines pass a thousand items through a channel in one frame`() = playing {
        val channel = Channel<Int>()
        tasks.launch { logFrame((1..1000).sumOf { channel.receive() }) }
        tasks.launch { (1..1000).forEach { channel.send(it) } }
        frames()
        assertLog("1 500500")
    }

    @Test
    fun `an endless exchange goes on from frame to frame`() = playing {
        val channel = Channel<Unit>()
        var received = 0
        tasks.launch { while (true) channel.send(Unit) }
        tasks.launch { for (item in channel) received++ }
        frames()
        val first = received
        frames()
        assertThat(first).isAtLeast(1000)
        assertThat(received).isGreaterThan(first)
    }

    @Test
    fun `the budget cuts a pass short, and the rest follow`() = playing {
        tasks.setBudget(Duration.ZERO)
        tasks.launch { repeat(3) { launch { logFrame(it) } } }
        frames(3)
        assertLog("1 0", "2 1", "3 2")
    }

    @Test
    fun `work on other threads comes back to the frame's`() = playing {
        val job = tasks.launch {
            log(withContext(Dispatchers.IO) { "loaded" })
            log(async(Dispatchers.Default) { "computed" }.await())
            flow { emit("flowed") }.flowOn(Dispatchers.IO).collect(::log)
        }
        framesUntil { job.isCompleted }
        assertLog("loaded", "computed", "flowed")
    }

    @Test
    fun `awaitFrame on another thread names the fix`() = playing {
        val job = tasks.launch { log(runCatching { withContext(Dispatchers.IO) { awaitFrame() } }.exceptionOrNull()) }
        framesUntil { job.isCompleted }
        assertThat(stage.log.single()).contains("out of any withContext")
    }

    @Test
    fun `await returns the first event that fits, and a flow misses none`() = playing {
        tasks.launch { logFrame(game.await<Roots.Hit> { it.damage > 1 }.damage) }
        tasks.launch { logFrame(game.events<Roots.Hit>().take(3).toList().map { it.damage }) }
        frames(2)
        (1..4).forEach { stage.hits.fire(Roots.Hit(it)) }
        assertLog()
        frames()
        assertLog("3 2", "3 [1, 2, 3]")
    }

    @Test
    fun `an event that came in time beats a timeout or delay of the same pass`() = playing {
        tasks.launch { logFrame(withTimeoutOrNull(250) { game.await<Roots.Hit>().damage }) }
        tasks.launch { logFrame(withTimeoutOrNull(250) { game.events<Roots.Hit>().buffer().first().damage }) }
        tasks.launch {
            val parry = launch { logFrame(game.await<Roots.Hit>().damage) }
            delay(250)
            parry.cancel()
        }
        frames()
        stage.hits.fire(Roots.Hit(7))
        frames()
        assertLog("2 7", "2 7", "2 7")
    }

    @Test
    fun `so does one that other coroutines hand on, beside an endless exchange`() = playing {
        val endless = Channel<Unit>()
        tasks.launch { while (true) endless.send(Unit) }
        tasks.launch { while (true) endless.receive() }
        val relays = List(100) { CompletableDeferred<Int>() }
        tasks.launch { logFrame(withTimeoutOrNull(250) { relays.last().await() }) }
        relays.zipWithNext { from, to -> tasks.launch { to.complete(from.await()) } }
        tasks.launch { relays.first().complete(game.await<Roots.Hit>().damage) }
        frames()
        stage.hits.fire(Roots.Hit(7))
        frames()
        assertLog("2 7")
    }

    @Test
    fun `steps that use up the budget starve no timer`() = playing {
        tasks.launch {
            val channel = Channel<Unit>()
            launch { while (true) channel.send(Unit) }
            while (true) channel.receive()
        }
        frames()
        tasks.setBudget(Duration.ZERO)
        tasks.spawn { logFrame("timer") }
        frames()
        assertLog("2 timer")
    }

    @Test
    fun `a subtype of an open event is awaited, collected and subscribed to`() = playing {
        tasks.launch { log(game.await<Roots.Rap>().times) }
        tasks.launch { log(game.events<Roots.Knock>().take(2).toList()) }
        game.subscribe<Roots.Ring> { log(it) }
        frames()
        listOf(Roots.Ring(), Roots.Rap(1), Roots.Rap(2)).forEach { stage.sounds.fire(it) }
        frames()
        assertLog("Ring[]", "1", "[Rap[times=1], Rap[times=2]]")
    }

    @Test
    fun `within one long frame the earlier of a delay and a timeout wins`() {
        for ((wait, result) in listOf(50L to "done", 100L to "null", 150L to "null")) {
            playing {
                tasks.launch {
                    launch { game.await<Roots.Hit>() }
                    logFrame(withTimeoutOrNull(100) { coroutineScope { async { delay(wait) }.await() }.let { "done" } })
                }
                frames()
                stage.hits.fire(Roots.Hit(1))
                frames()
                assertLog("2 $result")
            }
        }
    }

    @Test
    fun `a timeout ends an endless exchange on time`() = playing {
        tasks.launch {
            val channel = Channel<Unit>()
            withTimeoutOrNull(250) {
                launch { while (true) channel.send(Unit) }
                while (true) channel.receive()
            }
            logFrame("over")
        }
        frames(2)
        assertLog("2 over")
    }

    @Test
    fun `events are collected on another thread while a frame is under way`() = playing {
        val job = tasks.launch {
            val hit = async(Dispatchers.IO) { game.await<Roots.Hit>() }
            // The other thread begins to collect while this one is inside the dispatcher.
            Thread.sleep(200)
            log(hit.await().damage)
        }
        framesUntil {
            stage.hits.fire(Roots.Hit(7))
            job.isCompleted
        }
        assertLog("7")
    }

    @Test
    fun `awaiting an event that is not open names the fix`() = playing {
        tasks.launch { game.await<Roots.Unheard>() }
        assertThat(assertThrows<IllegalArgumentException> { frames() }).hasMessageThat().contains("[Unheard::class]")
    }
}
