package asteroids

import com.github.quillraven.fleks.configureWorld
import dev.tactus.Schedule
import dev.tactus.fleks.ScheduledWorld
import dev.tactus.kotlin.frame
import dev.tactus.kotlin.inState
import kotlin.time.Duration.Companion.milliseconds

@Schedule(Siege::class, Waves::class, Falling::class, Landing::class)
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
        while (!dispatcher.inState<Fallen>()) dispatcher.frame(125.milliseconds)
    }
    println("The base fell after ${game.base.survived.inWholeSeconds} seconds.")
}
