package mistakes

import dev.tactus.*
import dev.tactus.phases.*
import dev.tactus.runtime.*

class Hud
class Enemy
class Drawer { fun update() {} }

@Schedule(Rules::class, Drawer::class, Keeper::class)
class Game(var hud: Hud?, val enemies: List<Enemy?>, val drawer: Drawer?) {
// ! [tactus:no-instance] Game.drawer may be null, but the dispatcher needs it as its Drawer. Take the ? off its type, with lateinit if it is set later.
    val title by lazy { "" }
}

object Rules {
    @Phase(Update::class) fun draw(hud: Hud) {}
// ! [tactus:missing-resource] Rules.draw takes hud: Hud, but Game.hud may be null. Let the parameter be null, or take the ? off the resource's type.
    @Phase(Update::class) fun think(@ForEach enemy: Enemy) {}
// ! [tactus:missing-resource] Rules.think takes @ForEach enemy: Enemy, but Game.enemies may hold null. Let the parameter be null, or take the ? off the resource's type.
    @Phase(Update::class) fun count(scores: IntArray) {}
// ! [tactus:missing-resource] Rules.count takes scores: IntArray, but Game has no resource that fits. Add this property to Game: val scores: IntArray
    @Phase(Update::class) private fun hidden() {}
// ! [tactus:inaccessible] The dispatcher of Game cannot reach Rules.hidden from the package mistakes. Make it internal or public.
    @Phase(Update::class) fun result() = 1
// ! [tactus:invalid-system] Rules.result returns Int, which nothing would read. Make it return Unit.
    @Phase(Update::class) suspend fun load() {}
// ! [tactus:invalid-system] Rules.load is a suspend function, but a system must end within its frame. Remove suspend, take Tasks, and put what waits into tasks.launch { } of tactus-kotlin.
}

class Keeper(title: String) { fun update() {} }
// ! [tactus:invalid-parameter] The constructor of Keeper takes title: String, but Game.title can be replaced, and the instance would keep the old one. Make it a plain val, or take it as a parameter of the system.

object Forgotten {
    @Phase(Update::class) fun run() {}
// ! [tactus:unscheduled] Forgotten.run never runs: no schedule has it. List Forgotten::class in a @Schedule, or name it in exclude.
}

@Suppress("tactus:unscheduled")
object Meant {
    @Phase(Update::class) fun run() {}
}

fun outer() {
    @Phase(Update::class) fun local() {}
// ! [tactus:unscheduled] @Phase has no effect here: no dispatcher can name what lies in a method, an anonymous class, an enum constant or a compact source file. Move it to a class that other files can name.
}

@Schedule(lib.Mixed::class) class Unordered
// ! [tactus:unknown-order] KSP cannot see whether Mixed.second or Mixed.first is declared first, since their class is compiled Java and just one is static. Order them with @After or a priority, or make both static or neither.
