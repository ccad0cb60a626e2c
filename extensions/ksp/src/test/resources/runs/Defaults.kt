package defaults

import dev.tactus.*
import dev.tactus.phases.*
import dev.tactus.runtime.*
import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds

class Hud(val name: String)
class Sound(val name: String)
data class Hit(val damage: Int)

@Schedule
class Game(val score: Int = 100, val title: String = "title", val wind: Float = 4f, val hud: Hud = Hud("real"), val sound: Sound? = null)

abstract class Base {
    @Phase(Update::class) abstract fun inherited(times: Int = 5)
}

class Rules(private val hud: Hud, private val speed: Float = 2f) : Base() {
    override fun inherited(times: Int) = println("inherited $times ${hud.name} $speed")
    @Phase(Update::class) fun fall(g: Float = 9.8f, dt: Float = 1f) = println("fall $g $dt")
    @Phase(Update::class) fun lives(max: Int = 3, score: Int = 0, @From("score") best: Int = 0) = println("lives $max $score $best")
    @Phase(Update::class) fun named(text: String = "text", wind: Float = 0f, wait: Duration = 2.seconds) = println("$text $wind $wait")
    @Phase(Update::class) fun objects(sound: Sound = Sound("default"), hud: Hud = Hud("default")) = println("${sound.name} ${hud.name}")
    @RunOn(Hit::class) fun hurt(scale: Int = 2, hit: Hit = Hit(0)) = println("$hit $scale")
}

fun main() {
    val game = GameDispatcher(Game())
    game.frame(0.25)
    game.fire(Hit(9))
}
// > inherited 5 real 2.0
// > fall 9.8 0.25
// > lives 3 100 100
// > text 4.0 2s
// > default real
// > Hit(damage=9) 2
