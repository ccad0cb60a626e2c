package bridged

import dev.tactus.*
import dev.tactus.phases.*
import dev.tactus.runtime.*

abstract class Ticker {
    abstract fun update(dt: Float)
}

class Engine(private vararg val systems: Ticker) : SystemHost<Ticker> {
    override fun hostedSystems() = systems.toList()
    override fun mayRun(system: Ticker) = true
    override fun runSystem(system: Ticker, dt: Float) = system.update(dt)
    override fun runAsSystem(dt: Float, call: Runnable) = call.run()
}

class Move : Ticker() {
    override fun update(dt: Float) = println("move $dt")
}

// Only Kotlin can read these: the host, which no system takes, and a property that is a resource and a condition.
@Schedule(Move::class)
class Game {
    internal val engine = Engine(Move())
    internal val ready = true

    @Phase(Last::class) @RunIf(method = "ready") fun show(ready: Boolean) = println("ready $ready")
}

fun main() = GameDispatcher(Game()).frame(0.25)
// > move 0.25
// > ready true
