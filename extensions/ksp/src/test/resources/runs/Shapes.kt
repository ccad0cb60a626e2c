package shapes

import dev.tactus.*
import dev.tactus.phases.*
import dev.tactus.runtime.*

class World(val name: String)

@Schedule
class Game(val world: World, val names: List<String>, val ids: IntArray, val words: Array<CharSequence>) {
    internal val isReady = true

    @Phase(Draw::class) internal fun own() = println("root")
}

class Actor {
    @Phase(Update::class) fun World.member() = println("member $name")

    companion object {
        @Phase(Update::class) fun think() = println("companion")
        @JvmStatic @Phase(Update::class) internal fun copied() = println("copied")
    }
}

internal object Hud {
    @Phase(Update::class) fun `draw the player's hud, at $5`(dt: Float) = println("hud $dt")
    @Phase(Update::class) fun switch() = println("keyword")
    @JvmStatic @Phase(Update::class) fun static() = println("static")
    @Phase(Update::class) @RunIf(Game::class, method = "isReady") internal fun World.inside() = println("inside $name")
    @Phase(Update::class) @SkipIf(method = "is it over") fun skipped() = println("never")
    @Phase(Update::class) inline fun <reified T : Any> show(all: List<T>) = println(T::class.simpleName + all)
    @Phase(Update::class) internal fun spread(vararg words: CharSequence) = println(words.toList())
    @Phase(Update::class) internal fun own(game: GameDispatcher) = println(game.javaClass.simpleName)
    fun `is it over`(world: World) = world.name == "earth"
}

@Phase(Update::class) fun World.extension() = println("extension $name")
@Phase(Update::class) fun @receiver:ForEach Int.each() = println("each $this")
@Phase(Update::class) internal fun `top level`() = println("top level")

fun main() = GameDispatcher(Game(World("earth"), listOf("a"), intArrayOf(7), arrayOf("b"))).frame(0.25)
// > root
// > member earth
// > copied
// > companion
// > hud 0.25
// > keyword
// > static
// > inside earth
// > String[a]
// > [b]
// > GameDispatcher
// > extension earth
// > each 7
// > top level
