package asteroids

import com.github.quillraven.fleks.configureWorld
import dev.tactus.Schedule
import dev.tactus.fleks.ScheduledWorld

@Schedule(Siege::class, Falling::class, Landing::class)
class Game {
    val base = Base()
    val world =
        configureWorld {
            injectables { add(base) }
            systems {
                add(Falling())
                add(Landing())
            }
        }
    val host = ScheduledWorld(world)
}

fun main() {
    val game = Game()
    GameDispatcher(game).use { dispatcher ->
        while (game.base.shields > 0) dispatcher.frame(0.125)
    }
    println("The base fell after ${game.base.survived.inWholeSeconds} seconds.")
}
