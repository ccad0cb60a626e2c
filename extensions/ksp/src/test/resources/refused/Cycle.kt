package cycle

import dev.tactus.*
import dev.tactus.phases.*
import dev.tactus.runtime.*

@Schedule class Game

object Rules {
    @Phase(Update::class) @After(method = "b") fun a() {}
// ! [tactus:cycle] These systems in Update wait for each other: Rules.a runs after Rules.b (@After on Rules.a) Rules.b runs after Rules.a (@After on Rules.b) Remove one of these constraints.
    @Phase(Update::class) @After(method = "a") fun b() {}
}

fun main() = GameDispatcher(Game()).frame(0.25)
