package dev.tactus.kotlin

import dev.tactus.PhaseType
import dev.tactus.profiler.Profiler
import dev.tactus.profiler.Stepper
import kotlin.time.Duration

/** Sets the time past which a frame counts as slow. */
fun Profiler.setBudget(time: Duration) = setBudget(time.inSeconds)

/** Lets the phase [P] run while the stepper holds the rest. */
inline fun <reified P : PhaseType> Stepper.keepRunning() = keepRunning(P::class.java)
