package asteroids

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType
import kotlinx.serialization.Serializable

/** A rock on its way down. */
@Serializable
class Rock(var height: Float, var speed: Float = 0f) : Component<Rock> {
    override fun type() = Rock

    companion object : ComponentType<Rock>()
}
