package advice

import dev.tactus.*
import dev.tactus.phases.*

@States(Tool::class) enum class Tool { PEN, BRUSH }
// ! [tactus:invalid-state] @States on Tool uses the enum Tool, but an annotation cannot name its constants. Make it an interface, make each constant an interface that extends it, and list those in its @States.

class Cave { private val bats = mutableListOf<Bat>(); private val echo = Echo() }

class Bat { var x = 0f; @Phase(Update::class) fun flap() {} }
// ! [tactus:no-instance] The dispatcher of Game would build a second Bat, beside what Cave.bats holds. To run on each, move the function to an object and give it a @ForEach Bat. To run on one, make that a resource.

class Echo { @Transient var scratch = 0; @Phase(Update::class) fun ring() {} }

class Sounds { var queued = 0; @Phase(Update::class) fun flush() {}; companion object { var current: Sounds? = null } }
// ! [tactus:no-instance] The dispatcher of Game would build a second Sounds, beside what Sounds.Companion.current holds. Give the root that same object. Add this property to Game: val sounds: Sounds

@Schedule(Bat::class, Echo::class, Sounds::class)
class Game(val cave: Cave)

@Phase(Update::class) fun forgotten() {}
// ! [tactus:unscheduled] AdviceKt.forgotten never runs: no schedule has it. Give the @Schedule of Game packages = ["advice"].

@Schedule(Fuses::class) class Mines(val fuse: kotlin.time.Duration, private val grace: kotlin.time.Duration)

object Fuses {
    @Phase(Update::class) fun burn(fuse: kotlin.time.Duration) {}
// ! [tactus:ambiguous-resource] Fuses.burn takes fuse: Duration, which would be dt, but is named like the resource Mines.fuse. Add @From("fuse") to take the resource, or rename the parameter to take dt.
    @Phase(Update::class) fun wait(grace: kotlin.time.Duration) {}
// ! [tactus:ambiguous-resource] Fuses.wait takes grace: Duration, which would be dt, but is named like the field Mines.grace. Make the property internal and add @From("grace") to take it, or rename the parameter to take dt.
}
