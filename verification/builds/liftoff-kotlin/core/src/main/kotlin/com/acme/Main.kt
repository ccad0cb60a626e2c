package com.acme

import com.badlogic.gdx.ApplicationAdapter
import com.badlogic.gdx.Gdx
import com.badlogic.gdx.math.Vector2
import dev.tactus.Phase
import dev.tactus.Schedule
import dev.tactus.phases.Draw
import dev.tactus.phases.DrawLastFrame
import dev.tactus.phases.Physics

@Schedule(frame = DrawLastFrame::class)
class World(val ball: Vector2 = Vector2(0f, 20f))

@Phase(Physics::class)
fun roll(ball: Vector2, dt: Float) {
    ball.x += 3 * dt
}

@Phase(Draw::class)
fun draw(ball: Vector2) = Gdx.app.log("ball", "height ${ball.y}")

open class Main : ApplicationAdapter() {
    lateinit var game: WorldDispatcher

    override fun create() {
        game = WorldDispatcher(World())
    }

    override fun render() = game.frame(maxOf(0f, Gdx.graphics.deltaTime).toDouble())

    override fun dispose() = game.close()
}
