package demo.rules

import dev.tactus.Phase
import dev.tactus.phases.Update

object Gun {
    @Phase(Update::class)
    fun aim() = println("aim")

    @Phase(Update::class)
    fun fire() = println("fire")
}
