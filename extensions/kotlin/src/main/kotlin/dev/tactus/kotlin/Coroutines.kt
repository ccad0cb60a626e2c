package dev.tactus.kotlin

import dev.tactus.runtime.Connection
import dev.tactus.runtime.Dispatcher
import dev.tactus.runtime.Subscriber
import dev.tactus.runtime.Tasks
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.emitAll
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.flow.flow
import kotlinx.coroutines.isActive
import kotlinx.coroutines.withContext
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
 * Coroutines that wake each other, as through a channel, go on in the same pass, for up to 10,000 turns. They
 * go before the delays and timeouts that are due in that pass, so an event that came in time beats a timeout.
 *
 * A child that is given a `Job` of its own, as in `CoroutineScope(coroutineContext + SupervisorJob())`, is part of the
 * task too, and ends with its state. Starting one after the task has ended by itself is an error of the task.
 *
 * Cancelling the returned job takes hold in the next pass, which on the game clock is after any pause. As everywhere in
 * Kotlin, a `withTimeout` that nothing catches ends the coroutine with no report. A loop that swallows the
 * cancellation of a `delay`, [awaitFrame] or [await], as `runCatching` does, ends the task with an `Error`.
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
 * @throws IllegalArgumentException if the schedule's `open` lists neither the class nor a supertype
 */
suspend inline fun <reified E : Any> Dispatcher.await(noinline wanted: suspend (E) -> Boolean = { true }): E =
    events<E>().first(wanted)

/**
 * The events of this class from the moment that the flow is collected. Unlike a loop around [await], it misses none
 * while its collector waits. Where a coroutine of [launch] has moved to another thread, it begins in the next pass.
 *
 * @throws IllegalArgumentException when collected, as for [await]
 */
inline fun <reified E : Any> Dispatcher.events(): Flow<E> = events(E::class.java)

@PublishedApi
internal fun <E : Any> Dispatcher.events(type: Class<E>): Flow<E> = flow {
    val context = currentCoroutineContext()
    // This throws, and counts a loop that swallows its cancellation.
    if (!context.isActive) (context[ContinuationInterceptor] as? FrameDispatcher)?.awaitFrame()
    val waiting = Channel<E>(Channel.UNLIMITED)
    var connection: Connection? = null
    try {
        onFrameThread { connection = subscribeToSubtype(type) { waiting.trySend(it) } }
        emitAll(waiting)
    } finally {
        onFrameThread { connection?.disconnect() }
    }
}

/** Subscribes to the nearest open type of a class, and hands on the events of that class. */
@PublishedApi
internal fun <E : Any> Dispatcher.subscribeToSubtype(type: Class<E>, subscriber: Subscriber<in E>): Connection {
    val candidates = ArrayDeque<Class<*>>(listOf(type))
    while (candidates.isNotEmpty()) {
        val candidate = candidates.removeFirst()
        try {
            return subscribe(candidate) { if (type.isInstance(it)) subscriber.handle(type.cast(it)) }
        } catch (_: IllegalArgumentException) {
            candidates += listOfNotNull(candidate.superclass) + candidate.interfaces
        }
    }
    throw IllegalArgumentException(
        "${type.name} is no open event of this schedule. Add open = [${type.simpleName}::class] to its @Schedule.",
    )
}

/** The dispatcher refuses another thread during a frame, and `withContext` or `flowOn` may have moved to one. */
private suspend fun onFrameThread(action: () -> Unit) {
    val context = currentCoroutineContext()
    val frames = context[LaunchedOn]?.frames
    if (frames == null || frames === context[ContinuationInterceptor]) {
        action()
    } else {
        // The inner call comes back to a job that is not cancelled, so it drops no exception.
        withContext(NonCancellable) { withContext(frames) { action() } }
    }
}
