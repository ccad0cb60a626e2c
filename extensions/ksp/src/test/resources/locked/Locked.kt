package locked

import dev.tactus.*
import dev.tactus.phases.*
import dev.tactus.runtime.*

@Schedule class Game

object Waves {
    @Phase(Update::class) fun `spawn (all) in a wave`() {}
}
