package server

import dev.tactus.*
import dev.tactus.phases.*
import dev.tactus.runtime.*

data class Login(val name: String)

@JvmInline value class Seat(val number: Int)

@Schedule(Tick::class, open = [Login::class])
class Game(val guests: Set<String>, val seats: MutableCollection<Seat>, val rounds: IntRange)

@Chain
object Tick {
    @Around(Update::class, whole = true) fun tick(call: Invocation) { println("tick"); call.proceed() }
    @RunOn(Login::class) @Phase(Update::class) @Budget(members = 1) fun admit(login: Login) = println(login.name)
    @Priority(-1) fun greet(@ForEach guest: String) = println(guest)
    @Parallel fun seat(@ForEach seat: Seat, later: Deferred) = later.add { println(seat.number) }
    @Parallel fun count(@ForEach round: Int, later: Deferred) = later.add { println(round) }
}

fun main() {
    GameDispatcher(Game(setOf("guest"), mutableSetOf(Seat(7)), 1..1)).use { game ->
        game.subscribe(Login::class.java) { println("heard ${it.name}") }
        game.fire(Login("ann"))
        game.fire(Login("bo"))
        game.frame(0.1)
    }
}
// > heard ann
// > heard bo
// > tick
// > ann
// > guest
// > 7
// > 1
