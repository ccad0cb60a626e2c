package dev.tactus.kotlin

import dev.tactus.runtime.SteppedTask
import dev.tactus.runtime.Task
import dev.tactus.runtime.Tasks
import kotlinx.coroutines.CancellableContinuation
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.CoroutineExceptionHandler
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.Delay
import kotlinx.coroutines.DisposableHandle
import kotlinx.coroutines.ExperimentalCoroutinesApi
import kotlinx.coroutines.InternalCoroutinesApi
import kotlinx.coroutines.Job
import kotlinx.coroutines.launch
import kotlinx.coroutines.suspendCancellableCoroutine
import kotlin.coroutines.CoroutineContext
import kotlin.coroutines.EmptyCoroutineContext

/** Runs one coroutine and its children as the steps of one task. */
@OptIn(InternalCoroutinesApi::class, ExperimentalCoroutinesApi::class)
internal class FrameDispatcher(tasks: Tasks, block: suspend CoroutineScope.() -> Unit) :
    CoroutineDispatcher(),
    Delay {
    private val task: SteppedTask = tasks.stepped(authorOf(block), ::cancelNow)
    private val timers = LinkedHashSet<Timer>()
    private var cancelled = false
    private var ignoredCancellations = 0

    /** The thread that is inside a step. Any other may only line steps up. */
    @Volatile
    private var stepping: Thread? = null

    /** What the present step is to throw, so that the changes it deferred are dropped. */
    private var failure: Throwable? = null

    val job: Job =
        CoroutineScope(this + CoroutineExceptionHandler { _, thrown -> fail(thrown) })
            .launch(start = CoroutineStart.UNDISPATCHED) {
                // A timer gives it the place among the tasks of the next pass that a script would have.
                awaitFrame()
                block()
            }

    init {
        job.invokeOnCompletion { inStep(task::finish) }
    }

    suspend fun awaitFrame() = suspendCancellableCoroutine { scheduleResumeAfterDelay(0, it) }

    override fun dispatch(context: CoroutineContext, block: Runnable) = task.stepSoon { step(block) }

    override fun dispatchYield(context: CoroutineContext, block: Runnable) {
        Timer(block, isTimeout = false).start(0)
    }

    override fun scheduleResumeAfterDelay(timeMillis: Long, continuation: CancellableContinuation<Unit>) {
        if (continuation.isCancelled && ++ignoredCancellations > MAX_IGNORED_CANCELLATIONS) {
            throw Error(
                "The coroutine was cancelled but keeps waiting. Rethrow the CancellationException that it catches, " +
                    "or loop with while (isActive).",
            )
        }
        val timer = Timer({ with(continuation) { resumeUndispatched(Unit) } }, isTimeout = false)
        timer.start(timeMillis)
        continuation.invokeOnCancellation { timer.dispose() }
    }

    override fun invokeOnTimeout(timeMillis: Long, block: Runnable, context: CoroutineContext): DisposableHandle =
        Timer(block, isTimeout = true).apply { start(timeMillis) }

    override fun toString() = "Tactus tasks"

    private fun step(block: Runnable) {
        stepping = Thread.currentThread()
        ignoredCancellations = 0
        try {
            block.run()
        } finally {
            stepping = null
        }
        failure?.let {
            failure = null
            throw it
        }
    }

    private fun inStep(action: Runnable) =
        if (stepping === Thread.currentThread()) action.run() else dispatch(EmptyCoroutineContext, action)

    private fun fail(thrown: Throwable) = inStep {
        if (failure == null) failure = thrown else task.stepSoon { throw thrown }
    }

    private fun cancelNow() = step {
        cancelled = true
        job.cancel(CancellationException("The coroutine's state or dispatcher has ended, or its game was restored."))
        timers.toList().forEach(Timer::leaveClock)
    }

    private fun onWallClock(millis: Long, block: Runnable) = super.invokeOnTimeout(millis, block, EmptyCoroutineContext)

    /** A wait on the clock of the task. Once that is cancelled, no frame may be left to wait for. */
    private inner class Timer(private val action: Runnable, private val isTimeout: Boolean) : DisposableHandle {
        private var onClock: Task? = null
        private var onWall: DisposableHandle? = null

        fun start(millis: Long) {
            when {
                !cancelled -> {
                    onClock = task.stepAfter(minOf(millis / 1000.0, LONGEST_WAIT)) { step(::ring) }
                    timers.add(this)
                }

                isTimeout -> onWall = onWallClock(millis) { dispatch(EmptyCoroutineContext, action) }

                else -> dispatch(EmptyCoroutineContext, action)
            }
        }

        private fun ring() {
            timers.remove(this)
            action.run()
        }

        fun leaveClock() {
            val left = onClock?.remaining() ?: 0.0
            stop()
            start((left * 1000).toLong())
        }

        override fun dispose() = inStep(::stop)

        private fun stop() {
            timers.remove(this)
            onClock?.cancel()
            onWall?.dispose()
        }
    }

    private companion object {
        /** A loop that swallows its cancellation would never suspend again, and so hang the frame. */
        const val MAX_IGNORED_CANCELLATIONS = 10_000

        /** In seconds: three centuries, which is within what a clock can count. */
        const val LONGEST_WAIT = 1e10

        /** The class that a lambda was written in. */
        fun authorOf(lambda: Any): Class<*> = generateSequence<Class<*>>(lambda.javaClass) {
            it.takeIf(Class<*>::isAnonymousClass)?.enclosingClass
        }.last()
    }
}
