package flow

import dev.tactus.*
import dev.tactus.phases.*
import dev.tactus.runtime.*
import dev.tactus.runtime.save.Saveable
import java.io.DataInput
import java.io.DataOutput

@States(Menu::class, Playing::class) sealed interface Screen
interface Menu : Screen
interface Playing : Screen

@FixedStep(hz = 8.0) @Phase(Update::class) interface Physics : PhaseType

sealed interface Input
data object Jump : Input
data class Move(val by: Int) : Input

class World(var x: Int = 0) : Saveable {
    override fun save(out: DataOutput) = out.writeInt(x)
    override fun restore(`in`: DataInput) { x = `in`.readInt() }
}

@Schedule(Screen::class, Rules::class, saveable = true, unsaved = [Input::class])
class Game(internal val world: World)

object Rules {
    @OnEnter(Playing::class) fun start() = println("start")
    @Phase(Physics::class) @InState(Playing::class) internal fun step(world: World, by: Int = 1) { world.x += by }
    @RunOn(Input::class) fun any(input: Input) = println(input)
    @RunOn(Move::class) fun Move.apply(world: World) { world.x += by }
    @Around(Physics::class) internal fun time(call: Invocation) { println("around"); call.proceed() }
    @Phase(PostUpdate::class) @After(method = "b") @After(method = "c") fun a() = println("a")
    @Phase(PostUpdate::class) fun b() = print("b")
    @Phase(PostUpdate::class) fun c() = print("c")
}

fun main() {
    val world = World()
    val game = GameDispatcher(Game(world))
    game.setState(Playing::class.java)
    game.frame(0.125)
    val saved = game.save()
    game.fire(Jump)
    game.fire(Move(5))
    println(world.x)
    game.restore(saved)
    println(world.x)
}
// > start
// > around
// > bca
// > Jump
// > Move(by=5)
// > 6
// > 1
