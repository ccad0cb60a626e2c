package saved

import dev.tactus.*
import dev.tactus.phases.Update
import dev.tactus.runtime.save.Saveable
import java.io.DataInput
import java.io.DataOutput
import kotlin.time.Duration.Companion.seconds

@Schedule(saveable = true) class Game {
    private val step = 2.seconds
    private val label get() = "every $step"
}

const val LIMIT = 3
val names = listOf("constant")
@Transient var drawn = 0
@Phase(Update::class) fun draw() { drawn++ }

open class Spawner {
    open val kind = "orc"

    companion object : Saveable {
        private var spawned = 0
        override fun save(out: DataOutput) = out.writeInt(spawned)
        override fun restore(`in`: DataInput) { spawned = `in`.readInt() }
    }

    @Phase(Update::class) fun spawn() = println("$kind ${++spawned}")
}

class Looter : Saveable {
    companion object { var found = 0 }

    @Phase(Update::class) fun loot() = println("loot ${++found}")
    override fun save(out: DataOutput) = out.writeInt(found)
    override fun restore(`in`: DataInput) { found = `in`.readInt() }
}

object Tally : Saveable {
    private var points = 0

    @JvmStatic @Phase(Update::class) fun count() = println("points ${++points}")
    override fun save(out: DataOutput) = out.writeInt(points)
    override fun restore(`in`: DataInput) { points = `in`.readInt() }
}

fun main() {
    val game = GameDispatcher(Game())
    val saved = game.save()
    game.frame(0.1)
    game.restore(saved)
    game.frame(0.1)
    println("drawn $drawn")
}
// > loot 1
// > orc 1
// > points 1
// > loot 1
// > orc 1
// > points 1
// > drawn 2
