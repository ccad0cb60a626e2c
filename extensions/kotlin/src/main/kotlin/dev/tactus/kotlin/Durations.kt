package dev.tactus.kotlin

import dev.tactus.runtime.Dispatcher
import dev.tactus.runtime.Events
import dev.tactus.runtime.GameClock
import dev.tactus.runtime.GameLoop
import dev.tactus.runtime.Population
import dev.tactus.runtime.ProcessingLevel
import dev.tactus.runtime.Task
import dev.tactus.runtime.Tasks
import dev.tactus.runtime.Waiter
import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds
import kotlin.time.DurationUnit

internal val Duration.inSeconds: Double get() = toDouble(DurationUnit.SECONDS)

/** Runs one frame, given an engine's `dt` in seconds. */
fun Dispatcher.frame(dt: Float) = frame(dt.toDouble())

/** Runs one frame. */
fun Dispatcher.frame(dt: Duration) = frame(dt.inSeconds)

/** Begins a frame that is run in parts, given an engine's `dt` in seconds. */
fun Dispatcher.beginFrame(dt: Float) = beginFrame(dt.toDouble())

/** Begins a frame that is run in parts. */
fun Dispatcher.beginFrame(dt: Duration) = beginFrame(dt.inSeconds)

/** Runs a frame, given an engine's `dt` in seconds, and then the phases of each event. */
fun Dispatcher.runAll(dt: Float) = runAll(dt.toDouble())

/** Runs a frame, and then the phases of each event. */
fun Dispatcher.runAll(dt: Duration) = runAll(dt.inSeconds)

/** Changes the fixed step or interval of a phase, or of each timed system of a class. */
fun Dispatcher.setInterval(target: Class<*>, interval: Duration) = setInterval(target, interval.inSeconds)

/** Changes the fixed step or interval of one system. */
fun Dispatcher.setInterval(target: Class<*>, method: String, interval: Duration) =
    setInterval(target, method, interval.inSeconds)

/** Fires an event with a `dt` of its own. */
fun <E : Any> Events<E>.fire(event: E, dt: Duration) = fire(event, dt.inSeconds)

/** Posts an event once this much game time has passed. */
fun <E : Any> Events<E>.postAfter(delay: Duration, event: E) = postAfter(delay.inSeconds, event)

/** Sets the most real time that one frame adds to the game clock. */
fun GameClock.setMaxDelta(limit: Duration) = setMaxDelta(limit.inSeconds)

/** Sets how far the loop may fall behind before it drops frames. */
fun GameLoop.setMaxCatchUp(limit: Duration) = setMaxCatchUp(limit.inSeconds)

/** Adds a member whose first run comes after this delay. */
fun <T : Any> Population<T>.add(member: T, level: ProcessingLevel, firstDelay: Duration) =
    add(member, level, firstDelay.inSeconds)

/** The level whose members run once in each interval, as [ProcessingLevel.every] gives it. */
fun every(interval: Duration): ProcessingLevel = ProcessingLevel.every(interval.inSeconds)

/** Runs an action once this much time has passed, or the minimum wait if that is longer. */
fun Tasks.delay(time: Duration, action: Runnable): Task = delay(time.inSeconds, action)

/** Sets the least that later delays and scripts wait. Coroutines have no such minimum. */
fun Tasks.setMinimumWait(time: Duration) = setMinimumWait(time.inSeconds)

/** Sets the wall time after which a pass starts no more tasks. [Duration.INFINITE] is no budget. */
fun Tasks.setBudget(time: Duration) = setBudget(time.inSeconds)

/** Lets the frame go on, and returns the time that really passed. */
fun Waiter.waitFor(time: Duration): Duration = waitFor(time.inSeconds).seconds
