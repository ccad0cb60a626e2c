package files

import dev.tactus.*
import dev.tactus.phases.*
import dev.tactus.runtime.*

@Phase(Draw::class) fun second(times: Int = 2) = println("second $times")
@Phase(Draw::class) fun first() = println("first")
