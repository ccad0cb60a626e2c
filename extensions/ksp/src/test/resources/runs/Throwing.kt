package throwing

import dev.tactus.*
import dev.tactus.phases.*
import java.io.IOException

@Schedule(packages = ["throwing", "disks"], onError = ErrorPolicy.CONTINUE)
class Game

@Phase(Update::class)
@Throws(IOException::class)
fun load(): Unit = throw IOException("in source")

fun main() {
    val game = GameDispatcher(Game())
    game.setErrorHandler { _, _, error -> println(error.message) }
    game.frame(0.25)
}
// > in source
// > compiled
// > in a part
