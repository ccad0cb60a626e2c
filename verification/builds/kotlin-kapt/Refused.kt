package refused

import dev.tactus.Phase
import dev.tactus.Schedule
import dev.tactus.phases.Update
import kotlin.time.Duration

class Hud

@Schedule
class Game(var hud: Hud?)

object Timer {
    @Phase(Update::class)
    fun tick(dt: Duration) = println(dt)
}

@Suppress("ktlint:standard:function-naming")
object Waves {
    @Phase(Update::class)
    fun `spawn wave`() = println("wave")
}

object Rules {
    @Phase(Update::class)
    fun fall(g: Float = 9.8f) = println(g)

    @Phase(Update::class)
    fun draw(hud: Hud) = println(hud)
}
