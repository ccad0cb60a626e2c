package values

import dev.tactus.*
import dev.tactus.phases.*
import dev.tactus.runtime.*
import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds

@JvmInline value class Meters(val value: Float)
@JvmInline value class Name(val text: String)
@JvmInline value class Damage(val points: Int)
@JvmInline value class Id(val number: Int)

@Schedule
class Game(val reach: Meters, var name: Name, val seed: UInt, val cooldown: Duration, val ids: List<Id>)

class Walker(private val reach: Meters) {
    @Phase(Update::class) fun walk(dt: Duration, name: Name, seed: UInt) = println("$reach $dt $name $seed")
    @Phase(Update::class) fun rest(@From("cooldown") time: Duration) = println("rest $time")
    @Phase(Update::class) fun any(@From("reach") what: Any) = println("any $what")
    @Phase(Update::class) fun each(@ForEach id: Id, hits: Events<Damage>) = hits.fire(Damage(id.number))
    @RunOn(Damage::class) fun hurt(damage: Damage) = println(damage)
}

object Crowd {
    @Parallel @Phase(PostUpdate::class) fun far(name: Name) = println("parallel $name")
}

fun main() {
    val game = Game(Meters(2f), Name("old"), 7u, 3.seconds, listOf(Id(4)))
    GameDispatcher(game).use {
        game.name = Name("new")
        it.frame(0.25)
    }
}
// > Meters(value=2.0) 250ms Name(text=new) 7
// > rest 3s
// > any Meters(value=2.0)
// > Damage(points=4)
// > parallel Name(text=new)
