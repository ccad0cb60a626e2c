package dev.tactus.ownloop

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType
import com.github.quillraven.fleks.EachFrame
import com.github.quillraven.fleks.Entity
import com.github.quillraven.fleks.Family
import com.github.quillraven.fleks.Fixed
import com.github.quillraven.fleks.Interval
import com.github.quillraven.fleks.IntervalSystem
import com.github.quillraven.fleks.IteratingSystem
import com.github.quillraven.fleks.World
import com.github.quillraven.fleks.configureWorld
import dev.tactus.fleks.Guard
import dev.tactus.fleks.ParallelIteratingSystem
import java.util.function.Consumer
import kotlin.random.Random

class Ping(val number: Int)

class Heat(var value: Float) : Component<Heat> {
    var seen = 0

    override fun type() = Heat

    companion object : ComponentType<Heat>()
}

class Mark : Component<Mark> {
    override fun type() = Mark

    companion object : ComponentType<Mark>()
}

abstract class Actor(private val game: RandomGame, val kind: Int, interval: Interval = EachFrame) :
    IntervalSystem(interval, world = game.world) {
    var leaving = false

    override fun onTick() = game.act(this)
}

class A(game: RandomGame) : Actor(game, 0)

class B(game: RandomGame) : Actor(game, 1, Fixed(0.05f))

class C(game: RandomGame) : Actor(game, 2)

class D(game: RandomGame) : Actor(game, 3)

class Cooling(world: World) : ParallelIteratingSystem(world.family { all(Heat) }, world = world) {
    override fun onTickEntity(entity: Entity) {
        entity[Heat].value -= deltaTime
        if (entity[Heat].value < 0) defer { world.burnOut(entity) }
    }
}

class SerialCooling(world: World) : IteratingSystem(world.family { all(Heat) }, world = world) {
    override fun onTickEntity(entity: Entity) {
        entity[Heat].value -= deltaTime
        if (entity[Heat].value < 0) world.burnOut(entity)
    }
}

class Sensing(world: World) : ParallelIteratingSystem(world.family { all(Heat) }, world = world) {
    private val unmarked = world.family { all(Heat).none(Mark) }

    override fun onTickEntity(entity: Entity) = world.sense(entity, unmarked)
}

class SerialSensing(world: World) : IteratingSystem(world.family { all(Heat) }, world = world) {
    private val unmarked = world.family { all(Heat).none(Mark) }

    override fun onTickEntity(entity: Entity) = world.sense(entity, unmarked)
}

/** Reads each kind of family in each way. Nothing else reads [unmarked], so its list is stale when a loop begins. */
private fun World.sense(entity: Entity, unmarked: Family) {
    val seen = mutableListOf<Any?>(asEntityBag().size)
    forEach { seen += it.id }
    for (family in listOf(unmarked, family { all(Mark) }, family { all(Heat) })) {
        family.forEach { other ->
            seen += other.getOrNull(Heat)?.value
            if (other == entity) family.forEach { seen += it has Mark }
        }
        val iterator = family.iterator()
        while (iterator.hasNext()) seen += iterator.next().id
        seen.addAll(family.entities.take(2).map { it.id })
        seen += family.filter { it.id < entity.id }.size + family.count { it.id > entity.id } + family.numEntities
        seen.addAll(listOf(entity in family, family.isEmpty, family.any { it == entity }, family.containsAll(unmarked)))
        seen += family.firstOrNull()?.id
        seen += family.fold(0) { sum, other -> sum + other.id } + family.groupBy { it.id % 2 }.size
    }
    entity[Heat].seen = seen.hashCode()
}

/** The new entity's id tells whether the removal has waited for the end of the loop. */
private fun World.burnOut(entity: Entity) {
    entity.remove()
    if (entity.id % 3 == 0) entity { it += Heat(0.1f) }
}

/** A game that draws its every move from one seed, so that any difference between two runs grows and shows. */
class RandomGame(seed: Int, private val scheduled: Boolean) {
    val log = mutableListOf<String>()
    var fire = Consumer<Ping> { handle(it) }
    val world: World = configureWorld {
        families {
            onAdd(World.family { all(Mark) }) { hear("+", it) }
            onRemove(World.family { all(Mark) }) { hear("-", it) }
        }
    }

    private val random = Random(seed)
    private val all = world.family { all(Heat) }
    private val marked = world.family { all(Mark) }
    private val kinds = listOf(::A, ::B, ::C, ::D)

    init {
        world += if (scheduled) Cooling(world) else SerialCooling(world)
        world += if (scheduled) Sensing(world) else SerialSensing(world)
        kinds.indices.filter { random.nextInt(4) > 0 }.forEach(::replace)
    }

    private fun actor(kind: Int) = world.systems.filterIsInstance<Actor>().find { it.kind == kind }

    private fun replace(kind: Int) {
        actor(kind)?.let(world::remove)
        val next = world.systems.indexOfFirst { it !is Guard && (it !is Actor || it.kind > kind) }
        world.add(next, kinds[kind](this))
    }

    /** Makes the changes between two frames, and returns the next one's length. */
    fun betweenFrames(): Float {
        world.systems.filter { it is Actor && it.leaving }.forEach(world::remove)
        val kind = random.nextInt(4 * kinds.size)
        if (kind < kinds.size) {
            if (random.nextInt(3) > 0) replace(kind) else actor(kind)?.let(world::remove)
        }
        repeat(random.nextInt(4)) { change() }
        return if (random.nextInt(20) == 0) 0.3f + random.nextFloat() else random.nextFloat() / 30
    }

    fun act(actor: Actor) {
        log += "${actor.kind} ${actor.deltaTime} ${world.deltaTime} ${describe()}"
        marked.forEach { if (random.nextInt(8) == 0) change(it) }
        change()
        if (random.nextInt(6) == 0) fire.accept(Ping(random.nextInt()))
        val target = actor(random.nextInt(10 * kinds.size))?.takeUnless { it.leaving } ?: return
        if (random.nextBoolean()) {
            replace(target.kind)
        } else {
            // Fleks's own loop would run off the end of its list, so there this waits for the end of the frame.
            target.leaving = true
            target.enabled = false
            if (scheduled) world -= target
        }
    }

    private fun change() {
        if (all.isEmpty || random.nextBoolean()) {
            world.entity { it += Heat(random.nextFloat()) }
        } else {
            change(all.entities[random.nextInt(all.entities.size)])
        }
    }

    private fun change(entity: Entity) {
        with(world) {
            when (random.nextInt(10)) {
                0 -> entity.remove()
                1, 2 -> entity.configure { it -= Mark }
                3 -> toggle(random.nextInt(kinds.size), random.nextInt(3) > 0)
                else -> entity.configure { it += Mark() }
            }
        }
    }

    private fun toggle(kind: Int, on: Boolean) {
        actor(kind)?.takeUnless { it.leaving }?.enabled = on
    }

    private fun hear(what: String, entity: Entity) {
        log += "$what$entity"
        if (random.nextInt(8) == 0) fire.accept(Ping(entity.id))
    }

    fun handle(ping: Ping) {
        world.entity { it += Heat(0.2f) }
        log += "ping ${ping.number} ${world.deltaTime} ${world.numEntities}"
    }

    fun describe() = with(world) { all.map { "${it.id}.${it.version}=${it[Heat].value}/${it[Heat].seen}" } }.toString()
}
