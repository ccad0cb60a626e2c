package dev.tactus.sample

import dev.tactus.*
import dev.tactus.phases.*
import dev.tactus.runtime.*
import java.io.IOException
import java.util.concurrent.atomic.AtomicInteger

/** The sample game, in the Kotlin that both KSP and kapt take. */
@Schedule(
    rates = [Rate(of = Physics::class, hz = 20.0)],
    open = [RenderStep::class],
    onError = ErrorPolicy.CONTINUE,
    instrument = true,
)
class Game {
    val log = mutableListOf<String>()
    internal val numbers = intArrayOf(1, 2, 3)
    val town by lazy { Population<StringBuilder>() }

    @Shared
    val drawn = AtomicInteger()
}

class Hit(val damage: Int)

@States(Screen.Playing::class, Screen.Over::class)
interface Screen {
    interface Playing : Screen

    interface Over : Screen
}

@Toggle
object Crowd {
    @Parallel
    fun square(@ForEach number: Int, deferred: Deferred, log: MutableList<String>) =
        deferred.add { log += "square ${number * number}" }

    @Synchronize
    @JvmStatic
    fun commit(log: MutableList<String>) {
        log += "commit"
    }

    @Phase(Draw::class)
    @Overlapped
    fun draw(drawn: AtomicInteger) {
        drawn.incrementAndGet()
    }
}

class Rules(private val log: MutableList<String>) : AutoCloseable {
    val isDirty get() = log.isNotEmpty()

    private fun say(text: String) {
        log += text
    }

    @Phase(Startup::class)
    fun start(tasks: Tasks, town: Population<StringBuilder>) {
        tasks.delay(0.15) { say("delayed") }
        town.add(StringBuilder("baker"), ProcessingLevel.every(0.2))
    }

    @Phase(Physics::class)
    internal fun step(hits: Events<Hit>, time: FrameTime) {
        say("step")
        if (time.frame() == 2L) hits.fire(Hit(2))
    }

    @RunOn(Hit::class)
    fun Hit.flash() = say("flash $damage")

    @RunOn(Hit::class)
    @Phase(PostPhysics::class)
    @JvmOverloads
    fun hurt(hit: Hit, times: Int = 1) = say("hurt ${hit.damage * times}")

    @Around(PostPhysics::class)
    fun flush(call: Invocation) {
        call.proceed()
        say("flush")
    }

    @InState(Screen.Playing::class)
    @After(method = "save")
    fun visit(@ForEach citizen: StringBuilder) = say("visit $citizen")

    @Every(frames = 3)
    @RunIf(method = "isDirty")
    @Throws(IOException::class)
    fun save(): Unit = throw IOException("disk")

    @OnEnter(Screen.Over::class)
    fun lose() = say("over")

    @Phase(Shutdown::class)
    fun stop(drawn: AtomicInteger) = say("drawn $drawn")

    override fun close() = say("closed")
}

fun main() {
    val game = Game()
    GameDispatcher(game).use { dispatcher ->
        dispatcher.setErrorHandler { _, _, error -> game.log += "caught ${error.message}" }
        dispatcher.bind(RenderStep::class.java, "camera", 1) { game.log += "camera" }
        dispatcher.post(Hit(1))
        for (frame in 1..4) {
            if (frame == 3) {
                dispatcher.setEnabled(Crowd::class.java, false)
                dispatcher.setState(Screen.Over::class.java)
            } else if (frame == 4) {
                dispatcher.clock().pause()
            }
            dispatcher.frame(0.1)
            println(game.log)
            game.log.clear()
        }
    }
    println(game.log)
}
