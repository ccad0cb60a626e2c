package idioms

import dev.tactus.*
import dev.tactus.kotlin.*
import dev.tactus.phases.*
import dev.tactus.runtime.*
import kotlinx.coroutines.delay
import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds

@States(Playing::class, Over::class) interface Screen
interface Playing : Screen
interface Over : Screen

class Knock
internal class Secret<T>(val value: T)

class Door(var open: Boolean = false, val isLocked: Boolean = false)

@Schedule(packages = ["idioms"], open = [Knock::class])
class Game(val door: Door)

@OnEnter(Playing::class)
fun intro(tasks: Tasks, game: Dispatcher, door: Door) {
    tasks.whileIn<Playing>().onGameClock().launch {
        try {
            game.await<Knock>()
            door.open = true
            delay(2.seconds)
        } finally {
            println("shut")
        }
    }
}

@OnExit(Playing::class) fun outro() = println("exit")

@RunOn(Secret::class) internal fun hear(secret: Secret<*>, dt: Duration) = println("${secret.value} in $dt")

@Phase(Update::class) @RunIf(Door::class, method = "open") @SkipIf(Door::class, method = "isLocked")
@RunIf(method = "windy") @After(method = "whistle")
fun creak() = println("creak")

fun main() {
    val game = GameDispatcher(Game(Door()))
    game.fire(Secret(1), 2.seconds)
    game.postAfter(0.5.seconds, Knock())
    repeat(3) { game.frame(0.25f) }
    game.setState<Over>()
    game.frame(0.25.seconds)
}
// > 1 in 2s
// > whistle
// > creak
// > shut
// > exit
// > whistle
// > creak
