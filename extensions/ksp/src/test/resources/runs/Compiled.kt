package compiled

import dev.tactus.*
import dev.tactus.phases.*
import dev.tactus.runtime.*
import lib.*

@Schedule(
    Callable::class, TakesDuration::class, Backticks::class, Synthetic::class, Gravity::class, Lives::class, Mixed.Settled::class,
    packages = ["files"],
)
class Game(val score: Int = 100) : Base()

fun main() = GameDispatcher(Game()).frame(0.25)
// > copied
// > second 2
// > first
// > zebra lazy hud null 2.0
// > tidy
// > apple 0.25 3
// > renamed
// > tick 250ms
// > spawn wave
// > hidden
// > fall 9.8
// > lives 3
// > static
// > instance
