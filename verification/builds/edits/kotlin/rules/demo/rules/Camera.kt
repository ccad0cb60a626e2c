package demo.rules

import dev.tactus.Phase

object Camera {
    @Phase(dev.tactus.phases.PreSimulation::class)
    fun follow() = println("follow")
}
