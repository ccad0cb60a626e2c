package demo

import dev.tactus.Schedule

/** Prints the order of the systems, which are in other files, and perhaps in another module. */
@Schedule(packages = ["demo.rules"])
class Game {
    companion object {
        @JvmStatic
        fun main(args: Array<String>) = GameDispatcher(Game()).frame(0.1)
    }
}
