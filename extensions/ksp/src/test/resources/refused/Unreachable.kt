package unreachable

import dev.tactus.*
import dev.tactus.phases.*
import kotlin.time.Duration

class World {
    fun spin(dt: Duration) = println(dt)
}
class Enemy
class Hud

open class Holder<T>(val all: List<T>)

@Schedule(Rules::class, `Odd name`::class, lib.Inside::class)
// ! [tactus:inaccessible] Only Kotlin can call Inside.tick, and the Kotlin that is generated for Game cannot reach it. Make it public.
class Game(val world: World, @JvmField val `the hud`: Hud, val byName: Map<String, List<Enemy?>>) : Holder<Enemy?>(listOf())

object `Odd name` {
// ! [tactus:inaccessible] The dispatcher of Game cannot reach Odd_name_ from the package unreachable. Rename it, since Java cannot write `unreachable.Odd name`.
    fun update() {}
}

object Rules {
    @Phase(Update::class) fun fall(g: Float = 9.8f) = println(g)
// ! [tactus:duplicate-name] Only Kotlin can call Rules.fall, and it would call its shorter overload instead. Rename one of them.
    fun fall() {}

    @Phase(Update::class) fun World.spin(dt: Duration) = println(dt)
// ! [tactus:duplicate-name] Only Kotlin can call Rules.spin, and it would call World.spin instead. Rename one of them.

    @Phase(Update::class) fun draw(hud: Hud) = println(hud)
// ! [tactus:missing-resource] Rules.draw takes hud: Hud, but Game has no resource that fits. Game.the hud would do, but the dispatcher cannot read it. Rename it, since Java cannot write `the hud`.

    @Phase(Update::class) fun group(byName: Map<String, List<Enemy>>) = println(byName)
// ! [tactus:missing-resource] Rules.group takes byName: Map<String, out List<Enemy>>, but Game.byName may hold null. Let the parameter be null, or take the ? off the resource's type.

    @Phase(Update::class) fun think(@ForEach @From("all") enemy: Enemy) = println(enemy)
// ! [tactus:missing-resource] Rules.think takes @ForEach enemy: Enemy, but Game.all may hold null. Let the parameter be null, or take the ? off the resource's type.

    @Deprecated("gone", level = DeprecationLevel.HIDDEN) @Phase(Update::class) fun old() {}
// ! [tactus:inaccessible] The dispatcher of Game cannot reach Rules.old from the package unreachable. Take DeprecationLevel.HIDDEN off it.
}

@Suppress("tactus:unscheduled")
fun outer() {
    @Phase(Update::class)
    fun local() {}
}

@Schedule(Crowd::class)
class Guarded(@SerialOnly val hud: Hud, @field:SerialOnly val world: World, @field:SerialOnly @JvmField val enemy: Enemy)

object Crowd {
    @Parallel @Phase(Update::class) fun draw(hud: Hud) = println(hud)
// ! [tactus:race] Crowd.draw is parallel, but takes hud, which only the calling thread may use. Take it in a serial system instead, such as a @Synchronize one.
    @Parallel @Phase(Update::class) fun spin(world: World) = println(world)
// ! [tactus:race] Crowd.spin is parallel, but takes world, which only the calling thread may use. Take it in a serial system instead, such as a @Synchronize one.
    @Parallel @Phase(Update::class) fun think(enemy: Enemy) = println(enemy)
// ! [tactus:race] Crowd.think is parallel, but takes enemy, which only the calling thread may use. Take it in a serial system instead, such as a @Synchronize one.
}
