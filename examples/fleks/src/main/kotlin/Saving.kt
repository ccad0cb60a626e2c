package asteroids

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.World
import dev.tactus.Schedule
import dev.tactus.fleks.ScheduledWorld
import dev.tactus.runtime.save.Saveable
import kotlinx.serialization.json.Json
import kotlinx.serialization.modules.SerializersModule
import kotlinx.serialization.modules.polymorphic
import kotlinx.serialization.modules.subclass
import java.io.DataInput
import java.io.DataOutput

/** The same game, as one that can be saved. It has no scripted wave, since a save holds no coroutine. */
@Schedule(Siege::class, Falling::class, Landing::class, saveable = true, unsaved = [ScheduledWorld::class])
class SavedGame(game: Game = Game()) {
    val base = game.base
    val world = game.world
    val host = game.host
    val entities = Entities(world)
}

/** Saves a world's snapshot with kotlinx.serialization. */
class Entities(private val world: World) : Saveable {
    private val json = Json {
        serializersModule = SerializersModule { polymorphic(Component::class) { subclass(Rock::class) } }
        allowStructuredMapKeys = true
    }

    override fun save(out: DataOutput) {
        val bytes = json.encodeToString(world.snapshot()).encodeToByteArray()
        out.writeInt(bytes.size)
        out.write(bytes)
    }

    override fun restore(input: DataInput) {
        val bytes = ByteArray(input.readInt()).also(input::readFully)
        world.loadSnapshot(json.decodeFromString(bytes.decodeToString()))
    }
}
