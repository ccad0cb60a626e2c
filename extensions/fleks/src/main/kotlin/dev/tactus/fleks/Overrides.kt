package dev.tactus.fleks

import com.github.quillraven.fleks.IntervalSystem
import com.github.quillraven.fleks.IteratingSystem

/** What a game's class of system overrides of Fleks's fixed step. The jar's rules for R8 keep these names. */
internal class Overrides(type: Class<*>) {
    val onAlpha: Boolean
    val onUpdate: Boolean

    init {
        val methods = generateSequence(type) { it.superclass }
            .takeWhile { it != IntervalSystem::class.java && it != IteratingSystem::class.java }
            .flatMap { it.declaredMethods.asSequence() }
        onAlpha = methods.any { it.name == "onAlpha" || it.name.startsWith("onAlphaEntity") }
        onUpdate = methods.any { it.name == "onUpdate" && it.parameterTypes.isEmpty() }
    }
}
