package demo

import dev.tactus.Phase
import dev.tactus.Schedule
import dev.tactus.phases.PostUpdate
import kotlin.time.Duration

@Schedule(packages = ["demo", "rules"])
class Game

@Phase(PostUpdate::class)
fun tick(dt: Duration) = println(dt)

fun main() = GameDispatcher(Game()).frame(0.25)
