package asteroids

import com.github.quillraven.fleks.World
import dev.tactus.InState
import dev.tactus.OnEnter
import dev.tactus.States
import dev.tactus.kotlin.launch
import dev.tactus.kotlin.setState
import dev.tactus.kotlin.whileIn
import dev.tactus.runtime.Dispatcher
import dev.tactus.runtime.Tasks
import kotlinx.coroutines.delay
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds

@States(Fighting::class, Fallen::class)
interface Battle

interface Fighting : Battle

interface Fallen : Battle

object Waves {
    /** Stands still in a pause, and ends with the fight. */
    @OnEnter(Fighting::class)
    fun World.attack(tasks: Tasks) {
        tasks.whileIn<Fighting>().onGameClock().launch {
            delay(2.seconds)
            repeat(5) {
                entity { it += Rock(height = 60f) }
                delay(250.milliseconds)
            }
        }
    }

    @InState(Fighting::class)
    fun Base.surrender(game: Dispatcher) {
        if (shields <= 0) game.setState<Fallen>()
    }
}
