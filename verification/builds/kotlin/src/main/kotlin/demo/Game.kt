package demo

import dev.tactus.After
import dev.tactus.ForEach
import dev.tactus.Phase
import dev.tactus.RunOn
import dev.tactus.Schedule
import dev.tactus.phases.Draw
import dev.tactus.phases.Update
import dev.tactus.runtime.Events

@Schedule
class Game(val enemies: List<Enemy>, var title: String)

data class Hit(val damage: Int)

class Enemy(val name: String) {
    companion object {
        @Phase(Update::class)
        fun think(@ForEach enemy: Enemy) = println("think ${enemy.name}")

        @JvmStatic
        @RunOn(Hit::class)
        fun hurt(hit: Hit) = println(hit)
    }
}

object Hud {
    @Phase(Draw::class)
    fun draw(title: String) = println("draw $title")
}

class Combat(private val enemies: List<Enemy>) {
    @After(Enemy.Companion::class)
    fun strike(hits: Events<Hit>) = hits.fire(Hit(enemies.size))
}

@Phase(Update::class)
internal fun tidy() = println("tidy")

fun main() {
    val game = Game(listOf(Enemy("orc")), "one")
    GameDispatcher(game).use {
        it.frame(0.1)
        game.title = "two"
        it.frame(0.1)
    }
}
