package properties

import dev.tactus.*
import dev.tactus.phases.*
import dev.tactus.runtime.*

open class Enemy(val name: String) {
    override fun toString() = name
}
class Clock(val ticks: Int)
class Hud
class Box<T>(val content: T) {
    @Phase(Draw::class) internal fun open(all: List<T>) = println("box $content ${all.size}")
}
typealias Crowd<T> = MutableList<T>
typealias Seconds = Float

interface Parts {
    val hud: Hud?
}

@Schedule(Systems::class, Box::class, JavaSystems::class)
class Game : Parts {
    private var reads = 0
    val clock get() = Clock(++reads)
    val title by lazy { "lazy" }
    internal val enemies: Crowd<Enemy> = arrayListOf(Enemy("orc"))
    val box = Box(Enemy("orc"))
    val scores = hashMapOf("a" to 1)
    val longs = ArrayList(listOf(5L))
    val onDone: (String) -> Unit = { println(it) }
    @JvmField val level = 3
    lateinit var log: StringBuilder
    override var hud: Hud? = null
}

object Systems {
    @Phase(Update::class) fun read(clock: Clock, title: String, hud: Hud?, level: Int, dt: Seconds) = println("${clock.ticks} $title $hud $level $dt")
    @Phase(Update::class) fun walk(@ForEach enemy: Enemy, all: Collection<Enemy>, scores: Map<String, Number>) = println("${enemy.name} ${all.size} $scores")
    @Phase(Update::class) fun longs(@ForEach n: Long, done: (String) -> Unit, log: StringBuilder) = done("$n $log")
}

@Schedule(Second::class)
interface Other : Parts

@Schedule(Second::class)
object Single {
    val hud = Hud()
}

object Second {
    @Phase(Update::class) fun run(@From("hud") hud: Hud?) = println(hud != null)
}

fun main() {
    val root = Game()
    val game = GameDispatcher(root)
    root.log = StringBuilder("late")
    repeat(2) { game.frame(0.25) }
    OtherDispatcher(object : Other { override val hud = null }).frame(0.25)
    SingleDispatcher(Single).frame(0.25)
}
// > box orc 1
// > 1 lazy null 3 0.25
// > orc 1 {a=1}
// > 5 late
// > java lazy
// > box orc 1
// > 2 lazy null 3 0.25
// > orc 1 {a=1}
// > 5 late
// > java lazy
// > false
// > true
