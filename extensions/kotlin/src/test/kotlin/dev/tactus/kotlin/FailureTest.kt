package dev.tactus.kotlin

import com.google.common.truth.Truth.assertThat
import dev.tactus.ErrorPolicy
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.launch
import kotlinx.coroutines.supervisorScope
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.Timeout
import org.junit.jupiter.api.assertThrows
import org.junit.jupiter.params.ParameterizedTest
import org.junit.jupiter.params.provider.EnumSource

@Timeout(60)
class FailureTest {
    private fun TestGame.logErrors() = game.setErrorHandler { system, _, thrown -> log("$system: ${thrown.message}") }

    @Test
    fun `by default the exception comes out of the frame, and the others go on`() = playing {
        tasks.launch { error("boom") }
        tasks.launch { logFrame("other") }
        assertThat(assertThrows<IllegalStateException> { frames() }).hasMessageThat().isEqualTo("boom")
        frames()
        assertLog("2 other")
        assertThat(tasks.activeCount()).isEqualTo(0)
    }

    @ParameterizedTest
    @EnumSource(names = ["CONTINUE", "DISABLE"])
    fun `the handler is told, and the changes of the run that threw are dropped`(policy: ErrorPolicy) =
        playing(policy) {
            logErrors()
            tasks.launch {
                stage.deferred.add { log("kept") }
                awaitFrame()
                stage.deferred.add { log("dropped") }
                error("boom")
            }
            frames(3)
            assertLog("kept", "A task of dev.tactus.kotlin.FailureTest: boom")
        }

    @Test
    fun `a child that fails on another thread is reported on the frame's`() = playing(ErrorPolicy.CONTINUE) {
        logErrors()
        tasks.launch { launch(Dispatchers.IO) { error("boom") } }
        framesUntil { tasks.activeCount() == 0 }
        assertLog("A task of dev.tactus.kotlin.FailureTest: boom")
    }

    @Test
    fun `a supervisor goes on after its child is reported`() = playing(ErrorPolicy.CONTINUE) {
        logErrors()
        tasks.launch {
            supervisorScope { launch { error("boom") } }
            log("goes on")
        }
        frames()
        assertLog("A task of dev.tactus.kotlin.FailureTest: boom", "goes on")
    }

    @Test
    fun `a finally that throws loses no other`() = playing {
        for (name in listOf("first", "second")) {
            playing.launch {
                try {
                    awaitCancellation()
                } finally {
                    log(name)
                    error(name)
                }
            }
        }
        frames()
        val thrown = assertThrows<IllegalStateException> { leave() }
        assertThat(listOf(thrown, *thrown.suppressed).map { it.message }).containsExactly("first", "second")
        assertLog("first", "second", "exit")
    }
}
