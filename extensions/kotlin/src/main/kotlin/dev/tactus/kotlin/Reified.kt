package dev.tactus.kotlin

import dev.tactus.PhaseType
import dev.tactus.runtime.Callback
import dev.tactus.runtime.Connection
import dev.tactus.runtime.Dispatcher
import dev.tactus.runtime.FrameTime
import dev.tactus.runtime.Plan
import dev.tactus.runtime.Subscriber
import dev.tactus.runtime.Tasks
import kotlin.time.Duration

/** Runs the phase [P], in a frame that is run in parts. */
inline fun <reified P : PhaseType> Dispatcher.run() = run(P::class.java)

/** Changes the fixed step or interval of the phase [T], or of each timed system of the class [T]. */
inline fun <reified T : Any> Dispatcher.setInterval(seconds: Double) = setInterval(T::class.java, seconds)

/** Changes the fixed step or interval of the phase [T], or of each timed system of the class [T]. */
inline fun <reified T : Any> Dispatcher.setInterval(interval: Duration) = setInterval(T::class.java, interval)

/** Changes the fixed step or interval of one system of [T]. */
inline fun <reified T : Any> Dispatcher.setInterval(method: String, seconds: Double) =
    setInterval(T::class.java, method, seconds)

/** Changes the fixed step or interval of one system of [T]. */
inline fun <reified T : Any> Dispatcher.setInterval(method: String, interval: Duration) =
    setInterval(T::class.java, method, interval)

/** Starts the timer of the phase [T] again, or those of the systems of the class [T]. */
inline fun <reified T : Any> Dispatcher.resetTimer() = resetTimer(T::class.java)

/** Starts the timer of one system of [T] again. */
inline fun <reified T : Any> Dispatcher.resetTimer(method: String) = resetTimer(T::class.java, method)

/** How many fixed steps the phase [T], or the systems of the class [T], have dropped. */
inline fun <reified T : Any> Dispatcher.droppedSteps(): Long = droppedSteps(T::class.java)

/** Switches the phase [T], or each toggled system of the class [T]. */
inline fun <reified T : Any> Dispatcher.setEnabled(on: Boolean) = setEnabled(T::class.java, on)

/** Switches one system of [T]. */
inline fun <reified T : Any> Dispatcher.setEnabled(method: String, on: Boolean) = setEnabled(T::class.java, method, on)

/** Whether the phase [T], or every toggled system of the class [T], is switched on. */
inline fun <reified T : Any> Dispatcher.isEnabled(): Boolean = isEnabled(T::class.java)

/** Whether one system of [T] is switched on. */
inline fun <reified T : Any> Dispatcher.isEnabled(method: String): Boolean = isEnabled(T::class.java, method)

/** Moves a state machine to [S] at the start of the next frame. */
inline fun <reified S : Any> Dispatcher.setState() = setState(S::class.java)

/** As [setState], but [S] is exited and entered even if it is current. */
inline fun <reified S : Any> Dispatcher.restartState() = restartState(S::class.java)

/** Whether its machine is in [S] now. */
inline fun <reified S : Any> Dispatcher.inState(): Boolean = inState(S::class.java)

/** Runs a callback in the open phase [P], by its priority. */
inline fun <reified P : PhaseType> Dispatcher.bind(name: String, priority: Int, callback: Callback) =
    bind(P::class.java, name, priority, callback)

/** Runs a callback at the end of the open phase [P]. */
inline fun <reified P : PhaseType> Dispatcher.connect(callback: Callback): Connection = connect(P::class.java, callback)

/** Adds a handler of the events [E], which are open or have an open supertype. */
inline fun <reified E : Any> Dispatcher.subscribe(subscriber: Subscriber<in E>): Connection =
    subscribeToSubtype(E::class.java, subscriber)

/** How far the fixed step of [T] has come towards its next run, from 0 to 1. */
inline fun <reified T : Any> FrameTime.alpha(): Float = alpha(T::class.java)

/** The fingerprint of the phase [P] and all beneath it. */
inline fun <reified P : PhaseType> Plan.fingerprint(): String = fingerprint(P::class.java)

/** A view whose tasks and coroutines end with the state [S]. */
inline fun <reified S : Any> Tasks.whileIn(): Tasks = whileIn(S::class.java)
