package corners

import dev.tactus.*
import dev.tactus.phases.*
import kotlin.time.Duration

@RequiresOptIn annotation class Risky

class Enemy

@JvmInline value class Meters(val value: Float) {
    @Phase(Update::class) fun show() = println("in a value class $value")
}

@Schedule
class Game(val enemies: List<Enemy>, val reach: Meters, val spares: List<Enemy?>)

object Rules {
    @Phase(Update::class) fun new() = println("new")
    @Phase(Update::class) fun wait(seconds: Float = 2f) = println("wait $seconds")
    @Phase(Update::class) @Risky fun risky(dt: Duration) = println("risky $dt")
    @Phase(Update::class) @PublishedApi internal fun published() = println("published")
    @Phase(Update::class) fun spare(@From("spares") all: Collection<Enemy?>) = println("spare $all")

    @Phase(Update::class)
    inline fun <reified T : Any> each(@ForEach @From("enemies") one: T) = println("each ${T::class.simpleName}")

    @Phase(Update::class) internal fun named(enemies: List<Enemy>, dt: Duration) = println("named ${enemies.size} $dt")
    fun named(dt: Duration, other: Int) = println("namesake $dt $other")
}

val isOver = true
val ready get() = true

@Phase(PostUpdate::class) @SkipIf(method = "isOver") fun skipped() = println("never")
@Phase(PostUpdate::class) @RunIf(method = "getReady") fun gated() = println("gated")

fun main() = GameDispatcher(Game(listOf(Enemy()), Meters(2f), listOf(null))).frame(0.25)
// > in a value class 2.0
// > new
// > wait 2.0
// > risky 250ms
// > published
// > spare [null]
// > each Enemy
// > named 1 250ms
// > gated
