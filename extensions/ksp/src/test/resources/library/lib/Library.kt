package lib

import dev.tactus.*
import dev.tactus.phases.*
import dev.tactus.runtime.*
import kotlin.time.Duration

@JvmInline value class Meters(val value: Float)

class Hud {
    override fun toString() = "hud"
}

open class Base {
    val title by lazy { "lazy" }
    val hud: Hud get() = Hud()
    var spare: StringBuilder? = null
}

class Callable(private val speed: Float = 2f) {
    @Phase(Update::class) fun zebra(title: String, hud: Hud, spare: StringBuilder?) = println("zebra $title $hud $spare $speed")
    @Phase(Update::class) internal fun tidy() = println("tidy")
    @Phase(Update::class) @JvmOverloads fun apple(dt: Float, lives: Int = 3) = println("apple $dt $lives")
    @Phase(Update::class) @JvmName("renamed") fun `with a name`() = println("renamed")

    companion object {
        @JvmStatic @Phase(Draw::class) fun copied() = println("copied")
    }
}

object TakesDuration { @Phase(Update::class) fun tick(dt: Duration) = println("tick $dt") }
object TakesMeters { @Phase(Update::class) @JvmName("walk") fun walk(far: Meters) = println(far) }
object Backticks { @Phase(Update::class) fun `spawn wave`() = println("spawn wave") }
object Synthetic { @JvmSynthetic @Phase(Update::class) fun hidden() = println("hidden") }
object Reified { @Phase(Update::class) inline fun <reified T : Any> show(x: T) = println(T::class.simpleName + x) }
object Gravity { @Phase(Update::class) fun fall(g: Float = 9.8f) = println("fall $g") }
object Lives { @Phase(Update::class) fun lives(max: Int = 3) = println("lives $max") }
object TakesNull { @Phase(Update::class) fun write(spare: StringBuilder) = println(spare) }
object Inside { @Phase(Update::class) internal fun tick(dt: Duration) = println(dt) }
class BuiltWithMeters(val far: Meters) { constructor() : this(Meters(0f)); fun update() {} }
object HiddenTest { @RunIf(method = "is it over") fun update() {}; fun `is it over`() = true }
open class Holder<T>(val all: List<T>)
open class Spares : Holder<Hud?>(listOf(null))
object TakesNulls { @Phase(Update::class) fun draw(all: List<Hud>) = println(all) }
object TakesEachNull { @Phase(Update::class) fun <T : Any> draw(@ForEach one: T) = println(one) }
