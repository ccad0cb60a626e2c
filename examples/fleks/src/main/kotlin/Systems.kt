package asteroids

import com.github.quillraven.fleks.Entity
import com.github.quillraven.fleks.IteratingSystem
import com.github.quillraven.fleks.World
import com.github.quillraven.fleks.World.Companion.family
import com.github.quillraven.fleks.World.Companion.inject
import dev.tactus.Every
import dev.tactus.Phase
import dev.tactus.fleks.ParallelIteratingSystem
import dev.tactus.phases.Physics
import dev.tactus.phases.PostPhysics
import dev.tactus.phases.Update
import kotlin.time.Duration

/** A Fleks system on every core, in fixed steps. */
@Phase(Physics::class)
class Falling : ParallelIteratingSystem(family { all(Rock) }) {
    override fun onTickEntity(entity: Entity) = with(entity[Rock]) {
        speed += 9.8f * deltaTime
        height -= speed * deltaTime
    }
}

/** A plain Fleks system. */
@Phase(PostPhysics::class)
class Landing(private val base: Base = inject()) : IteratingSystem(family { all(Rock) }) {
    override fun onTickEntity(entity: Entity) {
        if (entity[Rock].height <= 0f) {
            base.shields--
            entity.remove()
        }
    }
}

/** Systems that need no class of Fleks. */
object Siege {
    @Every(seconds = 1.0)
    fun World.spawn(height: Float = 20f) {
        entity { it += Rock(height) }
    }

    @Phase(Update::class)
    fun Base.holdOut(dt: Duration) {
        survived += dt
    }
}
