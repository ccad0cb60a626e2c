package rules

import dev.tactus.Phase
import dev.tactus.phases.Update

object Rules {
    @Phase(Update::class)
    fun think() = println("think")

    @Phase(Update::class)
    internal fun act() = println("act")
}
