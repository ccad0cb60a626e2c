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
import java.lang.reflect.Modifier
import kotlin.coroutines.AbstractCoroutineContextElement
import kotlin.coroutines.ContinuationInterceptor
import kotlin.coroutines.CoroutineContext
import kotlin.coroutines.EmptyCoroutineContext

/** The dispatcher that a coroutine was launched on, which `withContext` and `flowOn` leave in its context. */
internal class LaunchedOn(val frames: FrameDispatcher) : AbstractCoroutineContextElement(LaunchedOn) {
    companion object Key : CoroutineContext.Key<LaunchedOn>
}

/**
 * Makes a wait suspend although it is cancelled. No API does that, so this clears the continuation's one volatile
 * `Int`, in which it has noted that it will throw at once.
 */
private fun CancellableContinuation<*>.suspendForGood() {
    val decision = javaClass.declaredFields.single { it.type == Int::class.java && Modifier.isVolatile(it.modifiers) }
    decision.isAccessible = true
    decision.setInt(this, 0)
}

/** Runs one coroutine and its children as the steps of one task. */
@OptIn(InternalCoroutinesApi::class, ExperimentalCoroutinesApi::class)
internal class FrameDispatcher(tasks: Tasks, block: suspend CoroutineScope.() -> Unit) :
    CoroutineDispatcher(),
    Delay {
    private val task: SteppedTask = tasks.stepped(authorOf(block), ::cancelNow)
    private val timers = LinkedHashSet<Timer>()

    /** The launched coroutine, and those that were given a `Job` of their own. The task ends with the last. */
    private val roots = LinkedHashSet<Job>()
    private var cancelled = false
    private var ignoredCancellations = 0

    /** The thread that is inside a step. Any other may only line steps up. */
    @Volatile
    private var stepping: Thread? = null

    /** What the present step is to throw, so that the changes it deferred are dropped. */
    private var failure: Throwable? = null

    private val launchParent = Job()

    val job: Job =
        CoroutineScope(launchParent + this + LaunchedOn(this) + CoroutineExceptionHandler { _, thrown -> fail(thrown) })
            .launch(start = CoroutineStart.UNDISPATCHED) {
                // A timer gives it the place among the tasks of the next pass that a script would have.
                awaitFrame()
                block()
            }

    init {
        addRoot(job)
    }

    suspend fun awaitFrame() = suspendCancellableCoroutine { scheduleResumeAfterDelay(0, it) }

    override fun dispatch(context: CoroutineContext, block: Runnable) {
        adopt(context)
        task.stepSoon { step(block) }
    }

    override fun dispatchYield(context: CoroutineContext, block: Runnable) {
        adopt(context)
        Timer(block, isTimeout = false).start(0)
    }

    override fun scheduleResumeAfterDelay(timeMillis: Long, continuation: CancellableContinuation<Unit>) {
        adopt(continuation.context)
        if (continuation.isCancelled && ++ignoredCancellations > MAX_IGNORED_CANCELLATIONS) {
            return breakLoop(continuation)
        }
        val timer = Timer({ with(continuation) { resumeUndispatched(Unit) } }, isTimeout = false)
        timer.start(timeMillis)
        continuation.invokeOnCancellation { timer.dispose() }
    }

    /** An `Error` unwinds most loops that swallow their cancellation. One that swallows that too is given up. */
    private fun breakLoop(wait: CancellableContinuation<Unit>) {
        val error = Error(
            "The coroutine was cancelled but keeps waiting. Rethrow the CancellationException that it catches, as " +
                "runCatching does not, or loop with while (isActive).",
        )
        if (ignoredCancellations <= MAX_IGNORED_CANCELLATIONS + MAX_IGNORED_ERRORS) throw error
        wait.suspendForGood()
        fail(error)
        task.stepSoon {
            task.cancel()
            task.finish()
        }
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

    private fun addRoot(root: Job) {
        if (!roots.add(root)) return
        root.invokeOnCompletion {
            inStep { if (roots.remove(root) && roots.isEmpty()) task.finish() }
        }
    }

    /** Ties a coroutine with a `Job` of its own to the task, whose state it would otherwise outlive. */
    private fun adopt(context: CoroutineContext) {
        val stray = strayIn(context) ?: return
        inStep {
            if (cancelled || task.isActive) {
                addRoot(stray)
                if (cancelled) stray.cancel(ended())
            } else if (stray.isActive) {
                stray.cancel(ended())
                fail(
                    IllegalStateException(
                        "A coroutine was started in the context of a Tasks.launch that has ended. Start it with " +
                            "Tasks.launch, or end the first one's block with awaitCancellation().",
                    ),
                )
            }
        }
    }

    /** The outermost coroutine of this dispatcher, if it descends from a bare `Job` other than the launch's own. */
    private fun strayIn(context: CoroutineContext): Job? {
        var outermost: Job? = null
        var top = context[Job] ?: return null
        while (true) {
            if (top is CoroutineScope && top.coroutineContext[ContinuationInterceptor] === this) outermost = top
            top = top.parent ?: break
        }
        // Under NonCancellable, the top is a coroutine.
        return outermost.takeUnless { top is CoroutineScope || top === launchParent }
    }

    private fun cancelNow() = step {
        cancelled = true
        roots.toList().forEach { it.cancel(ended()) }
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

        /** Each `finally` block that waits takes one. */
        const val MAX_IGNORED_ERRORS = 100

        /** In seconds: three centuries, which is within what a clock can count. */
        const val LONGEST_WAIT = 1e10

        fun ended() = CancellationException("The coroutine's state or dispatcher has ended, or its game was restored.")

        /** The class that a suspending lambda was written in. Unlike Java's, its name does not show where that ends. */
        fun authorOf(lambda: Any): Class<*> = generateSequence<Class<*>>(lambda.javaClass) {
            it.takeIf(Class<*>::isAnonymousClass)?.enclosingClass
        }.last()
    }
}
