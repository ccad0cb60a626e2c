package asteroids

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType

/** A rock on its way down. */
class Rock(var height: Float, var speed: Float = 0f) : Component<Rock> {
    override fun type() = Rock

    companion object : ComponentType<Rock>()
}
