package idioms

import dev.tactus.*
import dev.tactus.phases.*

val windy: Boolean get() = true

@Phase(Update::class) @RunIf(Door::class, method = "getOpen") fun whistle() = println("whistle")
