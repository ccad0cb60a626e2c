package context

import dev.tactus.*
import dev.tactus.phases.*
import kotlin.time.Duration

class World(val name: String)
class Hud(val name: String)

@Schedule
class Game(val world: World, val hud: Hud)

object Rules {
    @Phase(Update::class)
    context(world: World)
    fun plain(dt: Float) = println("plain ${world.name} $dt")

    @Phase(Update::class)
    context(world: World, _: Hud)
    fun bridged(dt: Duration, lives: Int = 3) = println("bridged ${world.name} $dt $lives")

    @Phase(Update::class)
    context(hud: Hud)
    internal fun World.both() = println("both $name ${hud.name}")
}

fun main() = GameDispatcher(Game(World("earth"), Hud("hud"))).frame(0.25)
// > plain earth 0.25
// > bridged earth 250ms 3
// > both earth hud
