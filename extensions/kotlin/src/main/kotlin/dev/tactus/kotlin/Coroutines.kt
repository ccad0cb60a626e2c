package dev.tactus.kotlin

import dev.tactus.runtime.Dispatcher
import dev.tactus.runtime.Tasks
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.emitAll
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.flow.flow
import kotlin.coroutines.ContinuationInterceptor

/**
 * Starts a coroutine in the next pass of `ResumeTasks`. It and its children run there, on the frame's thread, and
 * count as one task. `delay` and `withTimeout` count the clock of these [Tasks], with no minimum wait, and `yield`
 * waits for the next pass. What the coroutine throws follows the error policy.
 *
 * The end of its state, a restore and `close` cancel it and run its `finally` blocks at once. From then on its delays
 * take no time, and its timeouts count wall time. A coroutine that is waiting for another thread finishes in the first
 * pass after that, even in a pause. Only `close` waits for it, for at most ten seconds.
 *
 * Coroutines that wake each other, as through a channel, go on in the same pass, for up to 10,000 turns.
 */
fun Tasks.launch(block: suspend CoroutineScope.() -> Unit): Job = FrameDispatcher(this, block).job

/**
 * Waits for the next pass of `ResumeTasks`. On the game clock, a paused pass does not count.
 *
 * @throws IllegalStateException outside a coroutine of [launch], or where that has moved to another thread
 */
suspend fun awaitFrame() {
    val frames = currentCoroutineContext()[ContinuationInterceptor]
    check(frames is FrameDispatcher) {
        "awaitFrame works only on the frame's thread. Start the coroutine with Tasks.launch, and move this call out " +
            "of any withContext or flowOn."
    }
    frames.awaitFrame()
}

/**
 * Waits for the next event of this class that [wanted] accepts, and returns it in the pass of `ResumeTasks` after it.
 *
 * @throws IllegalArgumentException if the schedule's `open` does not list the class
 */
suspend inline fun <reified E : Any> Dispatcher.await(noinline wanted: suspend (E) -> Boolean = { true }): E =
    events<E>().first(wanted)

/**
 * The events of this class from the moment that the flow is collected. Unlike a loop around [await], it misses none
 * while its collector waits.
 *
 * @throws IllegalArgumentException when collected, if the schedule's `open` does not list the class
 */
inline fun <reified E : Any> Dispatcher.events(): Flow<E> = events(E::class.java)

@PublishedApi
internal fun <E : Any> Dispatcher.events(type: Class<E>): Flow<E> = flow {
    val waiting = Channel<E>(Channel.UNLIMITED)
    val connection = subscribe(type) { waiting.trySend(it) }
    try {
        emitAll(waiting)
    } finally {
        connection.disconnect()
    }
}
